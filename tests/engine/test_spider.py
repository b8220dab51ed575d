from random import Random

import pytest

from samedeal.engine.cards import RANKS, Column
from samedeal.engine.games import GAMES
from samedeal.engine.spider.disorder import Disorder, Weights
from samedeal.engine.spider.position import COLUMNS, laid_out
from samedeal.engine.spider.tableau import as_seen, shifted, written
from samedeal.engine.state import GameState
from tests.support.deals import after, dealt, rejected

GAME = GAMES["spider-2"]
KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
ROW = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH"


def suit(letter):
    return tuple(rank + letter for rank in RANKS)


def spider(*columns, rest="AH", stock="", home=0):
    """A column is "down cards | up cards", and those not given hold `rest`.

    The stock is in drawing order.
    """
    piles = []
    for text in (*columns, *[rest] * (len(COLUMNS) - len(columns))):
        down, _, up = text.rpartition("|")
        piles.append(Column(tuple(down.split()), tuple(up.split())))
    position = laid_out(tuple(reversed(stock.split())), tuple(piles), (suit("H"),) * home)
    return GameState.at(GAME, position)


def hinted(state):
    moves = []
    while move := state.hint():
        moves.append(move)
        state = state.play(move)
        assert len(moves) < 400
    return moves, state


def test_the_deck_is_eight_runs_in_the_order_of_the_suits():
    assert GAMES["spider-1"].deck == suit("S") * 8
    assert GAME.deck == suit("H") * 4 + suit("S") * 4
    assert GAMES["spider-4"].deck == suit("C") * 2 + suit("D") * 2 + suit("H") * 2 + suit("S") * 2


def test_54_cards_are_dealt_in_rows_with_the_last_of_each_column_face_up():
    deck = GAME.shuffled("any")
    state = GameState.deal(GAME, deck)
    assert [state.view[name] for name in COLUMNS] == [
        *((5, (card,)) for card in deck[50:54]),
        *((4, (card,)) for card in deck[44:50]),
    ]
    assert state.position.columns[1].down == deck[1:44:10]
    assert state.view["stock"] == (50, ())
    assert [state.view[f"f{number}"] for number in range(1, 9)] == [(0, ())] * 8
    assert (state.progress, state.score, GAME.counters(state.position)) == (0, 500, {})


def test_a_draw_puts_card_55_on_the_first_column_and_one_on_each_other():
    deck = GAME.shuffled("any")
    view = GameState.deal(GAME, deck).play("draw").view
    assert tuple(view[name].cards[-1] for name in COLUMNS) == deck[54:64]
    assert view["stock"] == (40, ())


def test_a_run_goes_on_the_next_rank_of_any_suit_or_to_any_empty_column():
    state = spider("9S 7S 6S", "8H", "7S", "", "", rest="KH")
    assert {move for move in state.moves if "@t1" in move and "@t10" not in move} == {
        *("7S@t1>t2", "7S@t1>t4", "7S@t1>t5"),
        *("6S@t1>t3", "6S@t1>t4", "6S@t1>t5"),
    }
    assert state.play("7S@t1>t2").changed == {"t1": (0, ("9S",)), "t2": (0, ("8H", "7S", "6S"))}


def test_of_two_copies_in_a_column_the_one_that_can_move_does():
    state = spider("7S 6S 7S 6S", "8S").play("7S@t1>t2")
    assert state.view["t1"] == (0, ("7S", "6S"))


def test_an_uncovered_card_turns_over():
    assert spider("2H 9S | 7S", "8H").play("7S@t1>t2").view["t1"] == (1, ("9S",))


def test_a_whole_run_leaves_for_the_first_empty_foundation_with_its_king_on_top():
    state = spider(f"5H | {KING_TO_TWO}", "AS", home=2).play("AS@t2>t1")
    assert state.changed == {"t1": (0, ("5H",)), "t2": (0, ()), "f3": (0, suit("S"))}
    assert state.play("undo").view["f3"] == (0, ())


def test_a_run_in_two_suits_stays():
    assert len(spider(KING_TO_TWO).play("AH@t2>t1").view["t1"].cards) == 13


def test_a_draw_sends_home_each_run_that_it_completes_from_the_left():
    hearts = KING_TO_TWO.replace("S", "H")
    view = spider(hearts, KING_TO_TWO, stock=ROW.replace("2H", "AS")).play("draw").view
    assert (view["f1"].cards, view["f2"].cards, view["t1"]) == (suit("H"), suit("S"), (0, ()))


def test_the_eighth_run_wins():
    assert spider(KING_TO_TWO, "AS", rest="", home=7).play("AS@t2>t1").won


def test_an_empty_column_stops_a_draw_unless_too_few_cards_are_left_to_fill_it():
    with rejected("spider.draw_with_empty_column"):
        spider("", "5S 4S", stock=ROW).play("draw")
    assert "draw" in spider("", "5S", stock=ROW).moves


@pytest.mark.parametrize(
    ("move", "reason", "params"),
    [
        ("draw", "nothing_to_draw", {}),
        ("5S@t1>t1", "already_there", {"card": "5S"}),
        ("5S@t1>t2", "wrong_rank", {"rank": "7", "base": "8S"}),
        ("KS@t4>t10", "nothing_on_ace", {}),
        ("9H@t2>t3", "mixed_suits", {}),
        ("9S@t1>t3", "out_of_order", {"card": "9S"}),
        ("8S@t1>t3", "not_in_column", {"card": "8S"}),
        # Face down in that column, and refused just as a card that is elsewhere.
        ("QS@t1>t4", "not_in_column", {"card": "QS"}),
        *((move, "not_a_move", {}) for move in ("5S", "5S>t2", "5S@t1", "5S@t1>f1", "finish")),
    ],
)
def test_a_refusal_names_its_cause(move, reason, params):
    with rejected(f"spider.{reason}", **params):
        spider("QS | 9S 5S", "9H 8S", "TS", "KS").play(move)


def test_a_move_costs_a_point_and_a_run_earns_100():
    state = spider(KING_TO_TWO, "9H AS", stock=ROW)
    assert [after(state, move).score for move in ("draw", "AS@t2>t1")] == [499, 599]
    assert after(state, "draw", "undo").score == 500
    assert GAME.score(state.position._replace(moves_made=700)) == 0


def test_the_joins_that_moves_keep_up_are_those_that_a_recount_finds():
    chance = Random(0)
    for seed in range(5):
        state = dealt("spider-1", str(seed))
        while move := state.hint():
            for each in (chance.choice(state.game.moves(state.position)), move):
                position = state.play(each).position
                assert position.joins == laid_out(position.stock, position.columns).joins
            state = state.play(move)
        assert state.position.home


def test_progress_counts_turned_cards_and_joins():
    state = spider("2H | 7S", "8S", "8H")
    gains = [state.play(move).progress - state.progress for move in ("7S@t1>t2", "7S@t1>t3")]
    assert gains == [2, 1]


def test_a_card_is_remembered_by_its_place_in_the_deal_and_not_by_its_face():
    deck = GAMES["spider-1"].shuffled("any")
    state = after(dealt("spider-1", "any"), "draw", "undo")
    assert state.game.remembered(deck, state.seen) == [*[None] * 44, *deck[44:64], *[None] * 40]


def test_a_hint_prefers_the_same_suit():
    assert spider("2H | 7S", "8H", "8S", rest="KH").hint() == "7S@t1>t3"


def test_a_hint_sorts_with_an_empty_column_before_filling_it():
    moves, _ = hinted(spider("KH 7S 6H", "8S", "", "3S | JH", rest="AH"))
    assert moves[:4] == ["6H@t1>t3", "7S@t1>t2", "6H@t3>t2", "JH@t4>t3"]


def test_hints_fill_the_empty_columns_and_then_draw():
    state = spider("9S 8S 7S", "", "", stock=ROW)
    for _ in range(2):
        state = state.play(state.hint())
    assert state.hint() == "draw"


def test_a_hint_splits_a_run_to_complete_another():
    assert spider(KING_TO_TWO, "3S 2S AS", rest="KH").hint() == "AS@t2>t1"


def test_hints_do_not_undo_a_split_that_they_advised():
    state = spider("9S 8S", "", stock=ROW)
    assert (state.hint(), state.play("8S@t1>t2").hint()) == ("8S@t1>t2", "draw")


@pytest.mark.parametrize("game", ["spider-1", "spider-2", "spider-4"])
def test_hints_come_to_an_end_after_any_play(game):
    for seed in range(3):
        rng, state = Random(seed), dealt(game, f"test-{seed}")
        for _ in range(40):
            if moves := state.game.moves(state.position):
                state = state.play(rng.choice(moves))
        _, end = hinted(state)
        assert end.view["stock"] == (0, ())


def test_a_hint_does_not_depend_on_a_face_down_card_or_the_stock():
    hints = {
        spider(f"{left} | 7S", f"{right} | 7S", "8S", rest="KH", stock=stock).hint()
        for left, right in (("6S", "KH"), ("KH", "6S"))
        for stock in (ROW, " ".join(reversed(ROW.split())))
    }
    assert len(hints) == 1


def test_a_game_is_stuck_when_its_moves_lead_only_to_each_other():
    state = spider("2H | 8S 7H", "2S | 8S", rest="KH")
    assert "7H@t1>t2" in state.moves
    assert (state.stuck, state.hint()) == (True, None)


def test_a_game_is_not_stuck_while_a_draw_a_card_to_turn_or_a_run_is_in_reach():
    assert spider(rest="KH", stock=ROW).stuck is False
    assert spider("2H | 8S 7H", "2S | 8S", "9H", rest="KH").stuck is False
    assert spider(KING_TO_TWO, "5H AS", rest="KH").stuck is False


def test_a_run_that_only_needs_putting_together_leaves_no_doubt():
    state = spider("KS QS JS TS", "9S 2S", "8S 3S", "7S 4S", "6S", "5S AS", rest="")
    assert state.stuck is False


def test_the_thorough_search_proves_a_dead_end_that_the_quick_one_cannot():
    # Two Eights can share five Nines in ten ways, and so can two Fives the Sixes.
    tops = ("9S 8H", "9S 8H", "9S", "9S", "9S", "6S 5H", "6S 5H", "6S", "6S", "6S")
    state = spider(*("KS " * (1 + at % 5) + f"| {top}" for at, top in enumerate(tops)))
    assert state.stuck is None
    assert GAME.stuck(state.position, state.seen, thorough=True) is True


def test_a_move_is_weighed_at_just_what_it_changes():
    disorder = Disorder(Weights(other_suit=3, wrong_rank=10, floor=17, face_down=5))
    state = dealt("spider-2", "s48")
    for move in hinted(state)[0]:
        tableau = as_seen(state.position)
        for change, shift in disorder.options(tableau):
            assert written(tableau, shift) in state.moves
            assert change == disorder.of(shifted(tableau, shift)) - disorder.of(tableau)
        state = state.play(move)
    assert state.won
