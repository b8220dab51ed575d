"""What holds in every registered game, along any line of play."""

import contextlib
import itertools
import random
from functools import cache

import msgspec
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from samedeal.engine.cards import ORDERED_DECK
from samedeal.engine.errors import IllegalMove
from samedeal.engine.games import GAMES
from samedeal.engine.notation import parse_move
from samedeal.engine.state import GameState
from samedeal.engine.view import diff
from tests.support.deals import after, dealt, seen_faces

# A game's tests run together and take the same seeds, so that each walk is made once.
SEEDS = range(0, 120, 3)
seeds = st.sampled_from(SEEDS)
HISTORY = ("undo", "redo", "restart")


# Spider in two suits has no code that it does not share with one suit or four.
@pytest.fixture(scope="module", params=[game for game in GAMES if game != "spider-2"])
def game(request):
    yield request.param
    wander.cache_clear()


@cache
def wander(game, seed):
    """Each (state, move, next state) of a random legal game."""
    chance, state, steps = random.Random(seed), dealt(game, str(seed)), []
    while state.moves and len(steps) < 120:
        weights = [{"restart": 0.02, "undo": 0.3}.get(move, 1) for move in state.moves]
        [move] = chance.choices(state.moves, weights)
        steps.append((state, move, state := state.play(move)))
    return steps


def on_show(state):
    return {card for pile in state.view.values() for card in pile.cards}


def all_cards(value):
    """The cards anywhere in a position that has been turned into lists and dicts."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [card for part in value for card in all_cards(part)]
    return [value] if value in ORDERED_DECK else []


@cache
def written_moves(game):
    """Every text that is a move in the game's notation."""
    notation, faces = GAMES[game].notation, dict.fromkeys(GAMES[game].deck)
    parts = (
        faces,
        ["", *(f"+{face}" for face in faces if notation.pairs)],
        ["", *(f"@{pile}" for pile in notation.sources)],
        ["", *(f">{pile}" for pile in notation.targets)],
    )
    return (*notation.words, *HISTORY, *map("".join, itertools.product(*parts)))


@given(seeds)
def test_no_card_is_ever_made_or_lost(game, seed):
    deck = GAMES[game].deck
    for _, _, state in wander(game, seed):
        assert sorted(all_cards(msgspec.to_builtins(state.position))) == sorted(deck)
        assert sum(pile.hidden + len(pile.cards) for pile in state.view.values()) == len(deck)
        assert 0 <= state.progress <= state.game.goal < 1000


@given(seeds)
def test_undo_restores_exactly_and_redo_returns(game, seed):
    for before, move, state in wander(game, seed):
        if move not in HISTORY and not state.won:
            undone = state.play("undo")
            assert (undone.position, undone.view) == (before.position, before.view)
            assert undone.play("redo").position == state.position
            assert "redo" not in state.moves


@given(seeds)
def test_restart_undoes_everything_and_redo_replays_one_move_at_a_time(game, seed):
    line = [dealt(game, str(seed))]
    while len(line) <= 12 and (onward := [m for m in line[-1].moves if m not in HISTORY]):
        line.append(line[-1].play(onward[0]))
    assume(len(line) > 1 and not line[-1].won)
    state = line[-1].play("restart")
    for earlier in line[:-1]:
        assert state.position == earlier.position
        state = state.play("redo")
    assert (state.position, state.undos) == (line[-1].position, 1)
    assert "redo" not in state.moves


@given(seeds)
def test_a_diff_laid_over_a_view_gives_the_next_view(game, seed):
    for before, _, state in wander(game, seed):
        changed = diff(before.view, state.view)
        assert {**before.view, **changed} == state.view
        assert all(before.view[name] != pile for name, pile in changed.items())
        assert state.changed == changed


@given(seeds)
def test_a_card_is_seen_from_when_it_is_first_on_show(game, seed):
    deck = GAMES[game].shuffled(str(seed))
    for before, _, state in wander(game, seed):
        assert seen_faces(state, deck) == seen_faces(before, deck) | on_show(state)


@given(seeds)
def test_nothing_a_player_is_told_depends_on_unseen_cards(game, seed):
    steps = wander(game, seed)[: seed // 2 + 1]
    state, deck = steps[-1][2], GAMES[game].shuffled(str(seed))
    remembered = state.game.remembered(deck, state.seen)
    unseen = [card for card, known in zip(deck, remembered, strict=True) if not known]
    assert len(deck) - len(unseen) == state.seen.bit_count()
    random.Random(seed).shuffle(unseen)
    twin = GameState.deal(GAMES[game], tuple(card or unseen.pop() for card in remembered))
    twin = after(twin, *(move for _, move, _ in steps))

    def told(state):
        refusals = []
        for move in written_moves(game):
            try:
                state.resolve(move)
            except IllegalMove as error:
                refusals.append((error.reason, error.params))
        shown = state.view, state.changed, state.counters, state.progress, state.score
        return shown, state.moves, state.hint(), state.stuck, refusals

    assert told(twin) == told(state)


@given(seeds)
def test_a_spelled_out_move_is_accepted_exactly_when_it_is_listed(game, seed):
    *_, (_, _, state) = wander(game, seed)
    accepted = set()
    for move in written_moves(game):
        with contextlib.suppress(IllegalMove):
            accepted.add(state.resolve(move))
    assert accepted == set(state.moves)
    assert {card for move in accepted for card in parse_move(move)[:2] if card} <= on_show(state)


@pytest.mark.parametrize("seed", range(8))
def test_following_hints_never_repeats_a_position_and_stuck_means_no_hint(game, seed):
    state, visited = dealt(game, str(seed)), set()
    while move := state.hint():
        assert not state.stuck
        assert (state.position, state.seen) not in visited
        visited.add((state.position, state.seen))
        assert len(visited) < 600
        state = state.play(move)
