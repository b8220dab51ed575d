"""The stuck notice, against a search that makes every position with the engine's own moves."""

from collections import Counter
from random import Random

import pytest

from samedeal.engine.cards import ORDERED_DECK, bits_of
from samedeal.engine.games import GAMES
from samedeal.engine.klondike.position import can_finish
from samedeal.engine.notation import DRAW
from samedeal.engine.shuffle import shuffled
from samedeal.solver.bot import bot_game
from tests.support.deals import after, dealt, hinted_line, klondike, seen_faces


def reaches_a_gain(game, start):
    """None if that takes more positions to tell than the notice itself may try."""

    def identity(position):
        return frozenset(position.columns), frozenset(position.foundations), position.waste

    visited, queue = {identity(start)}, [start]
    for position in queue:
        for move in game.moves(position):
            after = game.apply(position, move)
            if after.face_down < start.face_down or after.most_home > start.most_home:
                return True
            if identity(after) not in visited:
                visited.add(identity(after))
                queue.append(after)
        if len(visited) > 250:
            return None
    return False


@pytest.mark.parametrize("name", ["klondike-1", "klondike-3"])
def test_a_game_is_stuck_exactly_when_no_gain_can_be_reached(name):
    game, answers = GAMES[name], Counter()
    for seed in map(str, range(25)):
        state = dealt(name, seed)
        for _, move in bot_game(game, shuffled(seed), "novice", seed):
            state = state.play(move)
            position = state.position
            if (
                move != DRAW
                and seen_faces(state) >= set(position.stock)
                and not can_finish(position)
            ):
                answers[reaches_a_gain(game, position), state.stuck] += 1
    assert answers[True, True] == answers[False, False] == answers[False, None] == 0
    assert answers[True, False] > 100
    assert answers[False, True] > 0


def thoroughly_stuck(state):
    return state.game.stuck(state.position, state.seen, thorough=True)


@pytest.mark.parametrize("name", ["klondike-1", "klondike-3"])
def test_hints_run_out_only_at_a_proven_dead_end_however_deep(name):
    ends = [after(dealt(name, seed), *hinted_line(name, seed)) for seed in map(str, range(3, 10))]
    lost = [state for state in ends if not state.won]
    assert None in [state.stuck for state in lost]
    assert all(map(thoroughly_stuck, lost))


@pytest.mark.parametrize(("name", "seed"), [("klondike-1", "17"), ("klondike-3", "41")])
def test_hints_find_a_gain_that_lies_thousands_of_positions_away(name, seed):
    assert after(dealt(name, seed), *hinted_line(name, seed)).won


def test_a_search_that_runs_out_claims_no_dead_end_and_still_offers_a_move():
    talon = " ".join(rank + suit for rank in "QJT987" for suit in "SHCD")
    state = klondike("AS | 2H", "KS", "KH", "KC", "KD", stock=talon)
    game, position = state.game, state.position
    assert game.stuck(position, bits_of(ORDERED_DECK), thorough=True) is None
    assert game.hint(position, bits_of(ORDERED_DECK)) == "draw"


def ways_back(game, position):
    """What one move leads to, or in Klondike a whole round of draws."""
    yield from (game.apply(position, move) for move in game.moves(position))
    for _ in range(25 if game.id.startswith("klondike") else 0):
        yield (position := game.apply(position, DRAW))


@pytest.mark.parametrize("name", ["klondike-1", "klondike-3", "freecell", "spider-1"])
def test_a_verdict_is_kept_only_across_moves_that_can_be_taken_back(name):
    game, kept, dead_ends = GAMES[name], 0, 0
    for seed in map(str, range(8)):
        state, verdict, dice = dealt(name, seed), False, Random(seed)
        for _ in range(400):
            moves = [move for move in state.moves if move not in ("undo", "restart")]
            if not moves:
                break
            move = "undo" if state.depth and dice.random() < 0.05 else dice.choice(moves)
            before, state, proven = state, state.play(move), verdict and move != "undo"
            verdict = state.stuck_after(before, move, verdict)
            assert bool(verdict) == bool(proven or state.stuck)
            dead_ends += bool(verdict)
            if move in ("undo", "redo"):
                continue
            if game.is_reversible(before.position, move, state.position):
                kept += 1
                assert before.view in map(game.view, ways_back(game, state.position))
    assert kept > 100
    assert dead_ends or name == "spider-1"
