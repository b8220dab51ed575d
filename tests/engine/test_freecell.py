from random import Random

import pytest

from samedeal.engine.cards import ORDERED_DECK
from samedeal.engine.freecell.progress import work_in
from samedeal.engine.games import GAMES
from samedeal.engine.shuffle import SHUFFLE, shuffled
from samedeal.engine.state import GameState
from tests.solver.freecell_positions import freecell
from tests.support.deals import after, dealt, rejected

GAME = GAMES["freecell"]
RUN = "QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S".split()
# Cards that take nothing in `RUN`, to fill cells and columns with.
SPARE = "AC AD AH AS 2C 2D 2H KC KS".split()


def test_all_52_cards_are_dealt_face_up_in_rows():
    view = GameState.deal(GAME, ORDERED_DECK).view
    columns = {f"t{n + 1}": (0, ORDERED_DECK[n::8]) for n in range(8)}
    assert view == {f"{kind}{n}": (0, ()) for kind in "cf" for n in "1234"} | columns


def test_a_foundation_shows_its_top_two_cards():
    assert freecell("5H", "KS", home="4H").play("5H").view["f1"] == (3, ("4H", "5H"))


def test_part_of_a_run_may_move():
    state = freecell("2C 9S 8H 7C 6D", "8D").play("7C>t2")
    assert (state.view["t1"], state.view["t2"]) == (
        (0, ("2C", "9S", "8H")),
        (0, ("8D", "7C", "6D")),
    )


def test_every_destination_is_listed_in_full():
    state = freecell("9S AH", *["KS"] * 5, cells="2S 3S")
    listed = {move for move in state.moves if move.startswith("AH")}
    assert listed == {f"AH>{pile}" for pile in "f1 f2 f3 f4 c3 c4 t7 t8".split()}


@pytest.mark.parametrize(
    ("cells", "gaps", "most"), [(0, 0, 1), (4, 0, 5), (0, 1, 2), (2, 1, 6), (1, 2, 8), (0, 3, 8)]
)
@pytest.mark.parametrize("to_gap", [False, True])
def test_empty_cells_and_other_empty_columns_limit_a_run(cells, gaps, most, to_gap):
    def carrying(length):
        base = "" if to_gap else RUN[-length - 1].translate(str.maketrans("SH", "CD"))
        state = freecell(
            " ".join(RUN), base, *SPARE[: 6 - gaps], cells=" ".join(SPARE[5 + cells :])
        )
        return state.play(f"{RUN[-length]}>t2")

    assert carrying(most).view["t2"].cards[-most:] == tuple(RUN[-most:])
    with rejected("freecell.run_too_long" + "_for_gap" * to_gap, most=most):
        carrying(most + 1)


def test_a_bare_card_prefers_its_foundation_then_a_column_then_a_cell_then_a_gap():
    state = freecell("5H", "", "6S", "6C", "5D", "KS QD", cells="9C", home="4H")
    assert [state.resolve(move) for move in ("5H", "5D", "QD", "KS", "9C")] == [
        "5H>f1",
        "5D>t3",
        "QD>c2",
        "KS>t2",
        "9C>t2",
    ]


def test_a_short_target_is_the_first_pile_of_its_kind_that_takes_the_card():
    state = freecell("AS", "5H", cells="9C", home="4H")
    moves = [state.resolve(move) for move in ("AS>f", "AS>f4", "5H>f", "5H>c", "5H>c4")]
    assert moves == ["AS>f2", "AS>f4", "5H>f1", "5H>c2", "5H>c4"]


@pytest.mark.parametrize(
    ("move", "reason", "params"),
    [
        ("QH>t3", "covered", {"card": "QH"}),
        ("7H>t2", "needs_black", {"rank": "7", "base": "8D"}),
        ("7H>t5", "needs_red", {"rank": "Q", "base": "KS"}),
        ("7H>t4", "nothing_on_ace", {}),
        ("7H>t1", "already_there", {"card": "7H"}),
        ("8S>t3", "run_too_long", {"most": 1}),
        ("8S", "run_too_long", {"most": 1}),
        ("KS", "nowhere_to_go", {"card": "KS"}),
        ("7H>f", "foundation_order", {}),
        ("AC>f1", "foundation_order", {}),
        ("8S>f", "run_to_foundation", {}),
        ("2H>t8", "stays_on_foundation", {}),
        ("7H>c", "cells_full", {}),
        ("7H>c2", "cell_taken", {}),
        ("8S>c", "run_to_cell", {}),
        ("finish", "finish_too_early", {}),
        *((move, "not_a_move", {}) for move in ("draw", "7H+6S", "7H@t1>t2", "7H>t9", "7H>c5")),
    ],
)
def test_a_refusal_names_the_rule(move, reason, params):
    columns = "QH 8S 7H", "8D", "9D", "AC", "KS", "KH", "KD", "3S"
    with rejected(f"freecell.{reason}", **params):
        freecell(*columns, cells="JC JD JH JS", home="2H").play(move)


def test_a_card_does_not_go_from_cell_to_cell():
    for move in ("9C>c2", "9C>c"):
        with rejected("freecell.cell_to_cell", card="9C"):
            freecell("5H", cells="9C").play(move)


def test_finish_is_legal_exactly_when_foundation_moves_alone_would_win():
    assert freecell("QS KH", "KS", cells="QH", home="KC KD JH JS").play("finish").won
    blocked = freecell("QS KS", "KH", cells="QH", home="KC KD JH JS")
    assert "finish" not in blocked.moves
    assert after(blocked, "KS>c", "finish").won


def test_no_card_moves_by_itself():
    assert freecell("AS 9H").play("9H>c").view["t1"] == (0, ("AS",))


def test_each_card_home_scores_ten():
    state = freecell("2S AS", "9H")
    assert [after(state, *moves).score for moves in (["9H"], ["AS"], ["AS", "2S"])] == [0, 10, 20]


def test_progress_comes_from_placing_a_card_and_not_from_putting_it_aside():
    state = freecell("2C 8H", "9S", "KD AS")
    aside, built, home = (state.play(move).progress for move in ("8H>c", "8H>t2", "AS"))
    assert 0 == state.progress == aside < built < home < GAME.goal


def test_the_work_that_moves_keep_up_is_what_a_recount_finds():
    chance = Random(0)
    for seed in range(20):
        state = dealt("freecell", str(seed))
        while state.depth < 60 and (onward := GAME.moves(state.position)):
            position = (state := state.play(chance.choice(onward))).position
            assert position.work_left == work_in(position.columns, position.cells)


def test_progress_is_never_below_nothing():
    assert freecell("9S 8H").play("8H>c").progress == 0


@pytest.mark.parametrize(
    ("seed", "number", "start"),
    [
        ("#1", 1, "JD 2D 9H JC 5D 7H 7C 5H"),
        ("#617", 617, "7D AD 5C 3S 5S 8C 2D AH"),
        (" #000617 ", 617, "7D AD 5C 3S 5S 8C 2D AH"),
    ],
)
def test_a_numbered_seed_gives_the_deal_known_by_that_number(seed, number, start):
    assert GAME.shuffled(seed)[:8] == tuple(start.split())
    assert sorted(GAME.shuffled(seed)) == sorted(ORDERED_DECK)
    assert (GAME.deal_number(seed), GAME.shuffle_name(seed)) == (number, "freecell-numbered/1")


def test_the_last_number_is_a_million():
    assert GAME.deal_number("#1000000") == 1_000_000


@pytest.mark.parametrize("seed", ["617", "#", "#0", "#1000001", "#-1", "# 1", "#1,000", "#\u0661"])
def test_any_other_seed_is_an_ordinary_one(seed):
    assert (GAME.deal_number(seed), GAME.shuffle_name(seed)) == (None, SHUFFLE)
    assert GAME.shuffled(seed) == shuffled(seed)


def test_following_hints_wins_a_simple_deal_without_repeating_a_position():
    state, visited = dealt("freecell", "s49"), set()
    while move := state.hint():
        assert state.position not in visited
        visited.add(state.position)
        state = state.play(move)
    assert state.won


def test_a_hint_digs_out_an_ace_and_sends_it_home():
    state = freecell("KS AS 9H", "TS")
    assert state.hint() == "9H>t2"
    assert state.play("9H>t2").hint() == "AS>f1"


def test_a_hint_finishes_when_it_can():
    assert freecell("KS QS", home="KC KD KH JS").hint() == "finish"


def test_a_game_is_stuck_when_its_moves_can_never_send_a_card_home():
    columns = "AS 9S 8H", "AC 9C", "AH KS", "AD KC", "KH", "KD", "3S", "3C"
    state = freecell(*columns, cells="5S 5C 5H 5D")
    assert "8H>t2" in state.moves
    assert (state.stuck, state.hint()) == (True, None)
    assert freecell(*columns, cells="5S 5C 5H").stuck is False


def test_a_dead_end_too_large_for_a_tap_is_left_to_the_thorough_search():
    state = dealt("freecell", "s137")
    while move := state.hint():
        state = state.play(move)
    assert state.stuck is None
    assert GAME.stuck(state.position, state.seen, thorough=True)
