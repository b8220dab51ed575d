"""The games that the players replay: bots' games of fixed deals, with the reply to each tap."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from samedeal.engine.games import GAMES
from samedeal.engine.state import GameState
from samedeal.engine.view import diff
from samedeal.solver.bot import bot_game
from samedeal_protocol.messages import Diff

# Enough that the server does not get by on what it has cached from other rooms.
_MOST_DEALS = 96
MIXED = ("klondike-1", "klondike-3", "tripeaks")
_LEVELS = ("novice", "regular", "novice", "regular")

# As long as a real one, for the servers that have no tables.
STAND_IN_TABLE = "0" * 24


@dataclass(frozen=True, slots=True)
class Recording:
    """`best[n]` is the most progress reached within `n` taps, which is what rivals are told."""

    number: int
    game: str
    seed: str
    moves: tuple[str, ...]
    replies: tuple[Diff, ...]
    best: tuple[int, ...]


Deals = list[tuple[Recording, ...]]


def record_deals(games: tuple[str, ...], rooms: int, longer_than: int) -> Deals:
    """Several players' recordings of each deal. The deals take turns among the games.

    More rooms only add to the list.
    """
    numbers = itertools.count()

    def deals_of(game: str) -> Iterator[tuple[Recording, ...]]:
        for seed in (f"load-{number}" for number in itertools.count()):
            deal = tuple(_record(next(numbers), game, seed, level) for level in _LEVELS)
            if all(len(recording.moves) > longer_than for recording in deal):
                yield deal

    sources = itertools.cycle([deals_of(game) for game in games])
    return [next(source) for source in itertools.islice(sources, min(rooms, _MOST_DEALS))]


def _record(number: int, game: str, seed: str, level: str) -> Recording:
    deck = GAMES[game].shuffled(seed)
    moves = tuple(move for _, move in bot_game(GAMES[game], deck, level, str(number)))
    state = GameState.deal(GAMES[game], deck)
    replies, best = [], [state.progress]
    for seq, move in enumerate(moves, 1):
        before, state = state, state.play(move)
        best.append(max(best[-1], state.progress))
        replies.append(
            Diff(
                id=seq,
                table=STAND_IN_TABLE,
                seq=seq,
                piles=dict(diff(before.view, state.view)),
                moves=state.moves,
                status="playing",
                progress=state.progress,
                # Either answer takes one byte.
                stuck=False,
                score=state.score,
                undos=state.undos,
                move_count=state.depth,
                safe=state.safe,
            )
        )
    return Recording(number, game, seed, moves, tuple(replies), tuple(best))
