from contextlib import suppress
from itertools import accumulate
from random import Random
from statistics import median

import pytest

from samedeal.engine.games import GAMES
from samedeal.engine.record import Record
from samedeal.engine.state import GameState
from samedeal.solver import Budget, Verdict, solve
from samedeal.solver.bot import LEVELS, bot_game
from samedeal.solver.budget import OutOfBudget
from samedeal.solver.difficulty import CASUAL, grade
from samedeal.solver.games import judge_of, playouts_from
from samedeal.solver.review import review
from tests.solver.exhaustive import checked_verdicts, replays_to_a_win
from tests.solver.freecell_positions import freecell, identity, small_position

GAME = GAMES["freecell"]


def opening(seed):
    return GAME.deal(GAME.shuffled(seed))


def verdict(position):
    return solve(GAME, position, Budget()).verdict


def sends_a_card_home(start):
    """By the engine's own moves. None if that takes too many positions to tell."""
    visited, queue = {identity(start)}, [start]
    for position in queue:
        for move in GAME.moves(position):
            after = GAME.apply(position, move)
            if after.home > start.home:
                return True
            if identity(after) not in visited:
                visited.add(identity(after))
                queue.append(after)
        if len(visited) > 200:
            return None
    return False


def test_small_positions_get_the_verdict_of_exhaustive_search():
    positions = [small_position(seed, GAME) for seed in range(100)]
    verdicts = checked_verdicts(GAME, positions, limit=300, identity=identity)
    assert min(verdicts.count(Verdict.WON), verdicts.count(Verdict.LOST)) >= 15


def test_a_game_is_stuck_exactly_when_no_card_can_ever_go_home():
    answers = set()
    for position in (small_position(seed, GAME) for seed in range(100)):
        if (possible := sends_a_card_home(position)) is not None:
            assert GAME.stuck(position, 0, thorough=True) is not possible
            assert GAME.stuck(position, 0, thorough=False) is not possible
            answers.add(possible)
    assert answers == {True, False}


@pytest.mark.parametrize("seed", [24, 297, 628, 909])
def test_a_win_that_needs_a_card_kept_back_from_its_foundation_is_found(seed):
    position = small_position(seed, GAME)
    assert replays_to_a_win(GAME, position, solve(GAME, position, Budget()).moves)


def test_an_unwinnable_numbered_deal_is_unknown_until_it_is_proven_lost():
    assert solve(GAME, opening("#781948"), Budget(1000)).verdict is Verdict.UNKNOWN
    assert verdict(opening("#781948")) is Verdict.LOST


def test_a_search_goes_on_from_where_its_budget_ended():
    position, whole = opening("#781948"), Budget()
    judge_of(GAME, [position]).wins(0, whole)
    judge = judge_of(GAME, [position])
    with suppress(OutOfBudget):
        judge.wins(0, Budget(1000))
    assert not judge.wins(0, Budget(whole.spent - 1000))


def test_a_short_line_wins_in_fewer_taps():
    position = opening("test-0")
    first, short = (solve(GAME, position, Budget(2000), short=s).moves for s in (False, True))
    assert replays_to_a_win(GAME, position, short)
    assert len(short) < len(first)


def test_a_game_that_can_be_finished_takes_one_move():
    position = freecell("QS KH", "KS", cells="QH", home="KC KD JH JS").position
    assert solve(GAME, position, Budget()).moves == ("finish",)


def test_a_review_finds_the_move_that_lost_the_game():
    deck = GAME.shuffled("test-1")
    moves = tuple(playouts_from(GAME, GAME.deal(deck)).line(CASUAL, Random(0)))
    found = review(Record(GAME, deck, moves), Budget(8000))
    kept = Record(GAME, deck, found.kept).replay()
    assert found.exact
    assert replays_to_a_win(GAME, kept.position, found.line)
    assert verdict(kept.play(found.turning_move).position) is Verdict.LOST


def test_a_playout_wins_exactly_when_its_line_does():
    position = opening("test-3")
    playouts, outcomes = playouts_from(GAME, position), set()
    for seed in range(10):
        won = replays_to_a_win(GAME, position, playouts.line(CASUAL, Random(seed)))
        assert playouts.wins(CASUAL, Random(seed)) == won
        outcomes.add(won)
    assert outcomes == {True, False}


def test_deals_come_in_three_grades_and_an_unwinnable_one_has_none():
    grades = [
        grade(GAME, GAME.shuffled(seed)) for seed in ("test-7", "test-0", "test-1", "#781948")
    ]
    assert grades == ["easy", "medium", "hard", None]


@pytest.mark.parametrize("level", LEVELS)
def test_a_winning_bot_is_about_half_way_at_half_time(level):
    halves = []
    for deck in (GAME.shuffled(f"test-{number}") for number in (7, 8, 10, 17, 22)):
        times, moves = zip(*bot_game(GAME, deck, level, "seed"), strict=True)
        states = list(accumulate(moves, GameState.play, initial=GameState.deal(GAME, deck)))
        if states[-1].won:
            halves.append(states[sum(ms <= times[-1] / 2 for ms in times)].progress)
    assert 30 <= median(halves) <= 70
