from itertools import accumulate, pairwise
from random import Random

import pytest
from msgspec.structs import replace

from samedeal.engine.cards import BIT
from samedeal.engine.games import GAMES
from samedeal.engine.pyramid.position import TURNOVERS
from samedeal.engine.state import GameState
from samedeal.solver import Budget, Verdict, solve
from samedeal.solver.budget import OutOfBudget
from samedeal.solver.difficulty import CASUAL
from samedeal.solver.games import judge_of, playouts_from
from tests.solver.exhaustive import can_win, checked_verdicts, replays_to_a_win
from tests.solver.pyramid_positions import identity, small_position
from tests.support.deals import after

GAME = GAMES["pyramid"]
LIMIT = 20_000
# Its first win takes over 100 nodes to find, and is not the shortest.
WINNABLE = "test-18"


def small_positions(count):
    return [small_position(seed, GAME) for seed in range(count)]


def random_line(position, rng):
    line = [position]
    while any(line[-1].pyramid) and (moves := GAME.moves(line[-1])):
        line.append(GAME.apply(line[-1], rng.choice(moves)))
    return line


def a_card_can_leave(start):
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        if position.pyramid != start.pyramid:
            return True
        if identity(position) not in seen:
            seen.add(identity(position))
            waiting += [GAME.apply(position, move) for move in GAME.moves(position)]
    return False


def test_small_positions_get_the_verdict_of_exhaustive_search():
    verdicts = checked_verdicts(GAME, small_positions(400), LIMIT, identity)
    assert min(verdicts.count(Verdict.WON), verdicts.count(Verdict.LOST)) >= 100


def test_a_position_is_judged_by_the_passes_left():
    decided_by_the_passes = 0
    for position in small_positions(150):
        twins = [replace(position, passes_left=left) for left in range(TURNOVERS + 1)]
        if len({solve(GAME, twin, Budget()).verdict for twin in twins}) > 1:
            decided_by_the_passes += len(set(checked_verdicts(GAME, twins, LIMIT, identity))) > 1
    assert decided_by_the_passes >= 20


def test_losses_proven_later_in_a_line_change_no_verdict_before_them():
    turned = 0
    for seed, position in enumerate(small_positions(80)):
        line = random_line(position, Random(seed))
        judge = judge_of(GAME, line)
        verdicts = [judge.wins(index, Budget()) for index in reversed(range(len(line)))][::-1]
        assert verdicts == sorted(verdicts, reverse=True)
        if len(set(verdicts)) > 1:
            lost = verdicts.index(False)
            assert replays_to_a_win(GAME, line[lost - 1], next(judge.lines(lost - 1, Budget())))
            assert not can_win(GAME, line[lost], limit=LIMIT, identity=identity)
            turned += 1
    assert turned >= 15


def test_stuck_means_exactly_that_no_line_takes_another_card_from_the_pyramid():
    answers = []
    for seed, start in enumerate(small_positions(150)):
        for position in random_line(start, Random(seed)):
            if any(position.pyramid):
                answers.append(GAME.stuck(position, sum(BIT.values()), thorough=False))
                assert answers[-1] is not a_card_can_leave(position), position
    assert min(answers.count(True), answers.count(False)) >= 100


def test_a_search_that_runs_out_says_unknown_and_spoils_no_later_one():
    position = GAME.deal(GAME.shuffled(WINNABLE))
    assert solve(GAME, position, Budget(nodes=10)).verdict is Verdict.UNKNOWN
    judge = judge_of(GAME, [position])
    for nodes in (10, 30):
        with pytest.raises(OutOfBudget):
            judge.wins(0, Budget(nodes))
    assert judge.wins(0, Budget())


def test_each_further_line_is_shorter_and_wins():
    position = GAME.deal(GAME.shuffled(WINNABLE))
    judge = judge_of(GAME, [position])
    assert judge.wins(0, Budget())
    lines = list(judge.lines(0, Budget()))
    assert len(lines) > 1
    assert all(len(later) < len(earlier) for earlier, later in pairwise(lines))
    assert all(replays_to_a_win(GAME, position, line) for line in lines)


def test_a_playout_ends_at_a_win_or_at_the_first_dead_end():
    outcomes = set()
    for seed in range(20):
        start = GameState.deal(GAME, GAME.shuffled(f"test-{seed}"))
        playouts = playouts_from(GAME, start.position)
        line = playouts.line(CASUAL, Random(seed))
        *before, end = accumulate(line, GameState.play, initial=start)
        assert end.won or end.stuck
        assert not any(state.stuck for state in before[1:])
        assert playouts.wins(CASUAL, Random(seed)) == end.won
        outcomes.add(end.won)
    assert outcomes == {True, False}


def test_a_playout_makes_the_same_choices_whatever_the_order_of_the_unseen_cards():
    for seed in range(20):
        start = GameState.deal(GAME, deck := GAME.shuffled(f"test-{seed}"))
        line = playouts_from(GAME, start.position).line(CASUAL, Random(seed))[:seed]
        remembered = GAME.remembered(deck, after(start, *line).seen)
        unseen = [card for card in deck if card not in remembered]
        twin = GAME.deal(tuple(card or unseen.pop() for card in remembered))
        assert playouts_from(GAME, twin).line(CASUAL, Random(seed))[:seed] == line
