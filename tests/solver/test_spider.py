from itertools import islice
from random import Random

import pytest

from samedeal.engine.cards import RANK, Column
from samedeal.engine.games import GAMES
from samedeal.engine.record import Record
from samedeal.engine.spider.position import laid_out
from samedeal.engine.state import GameState
from samedeal.solver import Budget, Verdict, solve
from samedeal.solver.difficulty import CASUAL, grade
from samedeal.solver.games import SOLVERS, playouts_from
from samedeal.solver.review import review
from samedeal.solver.spider.layout import layout_of, taps
from samedeal.solver.spider.planner import opens_well
from samedeal.solver.spider.search import Search
from tests.solver.exhaustive import can_win, checked_verdicts, replays_to_a_win
from tests.solver.spider_positions import identity, small_position

ONE_SUIT, TWO_SUITS, FOUR_SUITS = GAMES["spider-1"], GAMES["spider-2"], GAMES["spider-4"]
both = pytest.mark.parametrize("game", [ONE_SUIT, TWO_SUITS], ids=lambda game: game.id)
every = pytest.mark.parametrize("game", [ONE_SUIT, TWO_SUITS, FOUR_SUITS], ids=lambda game: game.id)


def quickly_judged(game, count):
    positions = (small_position(seed, game) for seed in range(count))
    return [at for at in positions if solve(game, at, Budget(600)).verdict is not Verdict.UNKNOWN]


@every
def test_small_positions_get_the_verdict_of_exhaustive_search(game):
    positions = quickly_judged(game, 70)
    for stock in (0, 10):
        some = [position for position in positions if len(position.stock) == stock]
        verdicts = checked_verdicts(game, some, limit=600, identity=identity)
        assert min(verdicts.count(Verdict.WON), verdicts.count(Verdict.LOST)) >= 4


@both
def test_the_full_search_alone_never_loses_what_the_beam_wins(game):
    wins = 0
    for position in quickly_judged(game, 40):
        search = Search(layout := layout_of(position), dead=set())
        list(islice(search.steps(), 1500))
        if search.win:
            wins += 1
            assert replays_to_a_win(game, position, taps(layout, search.win))
        elif search.done:
            assert not can_win(game, position, limit=5000, identity=identity)
    assert wins >= 3


def test_a_draw_may_come_when_too_few_cards_are_left_to_fill_the_columns():
    run = ONE_SUIT.deck[:13]
    columns = (Column((), run[:9:-1]), *[Column((), ())] * 9)
    position = laid_out(run[:10], columns, (run,) * 7)
    assert replays_to_a_win(ONE_SUIT, position, solve(ONE_SUIT, position, Budget()).moves)


@both
def test_a_deal_that_never_shows_two_ranks_in_a_row_is_proven_lost(game):
    deck = tuple(sorted(game.deck, key=lambda card: (RANK[card] % 2, -RANK[card])))
    assert solve(game, game.deal(deck), Budget(1000)).verdict is Verdict.LOST


@both
def test_a_whole_deal_is_won_and_a_short_line_takes_fewer_taps(game):
    deck = game.shuffled("test-4")
    first, short = (
        solve(game, game.deal(deck), Budget(1000), short=short).moves for short in (False, True)
    )
    assert len(short) < len(first)
    assert all(Record(game, deck, line).replay().won for line in (first, short))


def test_a_search_that_gives_up_says_unknown():
    position = TWO_SUITS.deal(TWO_SUITS.shuffled("test-9"))
    assert solve(TWO_SUITS, position, Budget(200)).verdict is Verdict.UNKNOWN


def test_a_review_finds_the_move_that_lost_the_game():
    deck = ONE_SUIT.shuffled("test-2")
    moves = playouts_from(ONE_SUIT, ONE_SUIT.deal(deck)).line(CASUAL, Random(0))
    found = review(Record(ONE_SUIT, deck, tuple(moves)), Budget(3000))
    assert found.exact
    assert Record(ONE_SUIT, deck, found.kept + found.line).replay().won
    lost = Record(ONE_SUIT, deck, (*found.kept, found.turning_move)).replay().position
    assert not can_win(ONE_SUIT, lost, limit=5000, identity=identity)


@every
def test_a_playout_is_legal_and_counts_as_a_win_only_if_it_is_one(game):
    outcomes = set()
    for seed in (*range(6), 22):
        deck = game.shuffled(f"test-{seed}")
        playouts = playouts_from(game, game.deal(deck))
        won = Record(game, deck, tuple(playouts.line(CASUAL, Random(0)))).replay().won
        assert playouts.wins(CASUAL, Random(0)) == won
        outcomes.add(won)
    assert outcomes == {True, False}


@every
def test_shuffling_the_unseen_cards_changes_no_move_of_a_playout(game):
    deck, rng = game.shuffled("test-4"), Random(0)
    line = playouts_from(game, game.deal(deck)).line(CASUAL, Random(1))
    state = GameState.deal(game, deck)
    for count, move in enumerate(line, 1):
        if count % 10 == 0:
            remembered = game.remembered(deck, state.seen)
            unseen = [card for card, known in zip(deck, remembered, strict=True) if not known]
            rng.shuffle(unseen)
            twin = game.deal(tuple(card or unseen.pop() for card in remembered))
            assert playouts_from(game, twin).line(CASUAL, Random(1))[:count] == line[:count]
        state = state.play(move)


@pytest.mark.parametrize(
    ("game", "numbers"), [(ONE_SUIT, (0, 3, 2)), (TWO_SUITS, (4, 0, 2)), (FOUR_SUITS, (33, 0, 1))]
)
def test_there_are_deals_of_each_difficulty(game, numbers):
    grades = [grade(game, game.shuffled(f"test-{number}")) for number in numbers]
    assert grades == ["easy", "medium", "hard"]


def test_a_four_suit_deal_that_opens_badly_is_not_easy_however_often_it_is_won():
    deck, rng = FOUR_SUITS.shuffled("test-0"), Random(0)
    position, grading = FOUR_SUITS.deal(deck), SOLVERS["spider-4"].grading
    playouts = playouts_from(FOUR_SUITS, position)
    assert sum(playouts.wins(CASUAL, rng) for _ in range(grading.playouts)) >= grading.easy_wins
    assert not opens_well(position)
    assert grade(FOUR_SUITS, deck) == "medium"
