"""What runs in the search processes. Plain values go in and come out."""

import secrets
import time
from collections.abc import Collection, Iterable, Sequence

import msgspec

from samedeal.engine.cards import CardBits, Cards
from samedeal.engine.games import GAMES
from samedeal.engine.record import Record
from samedeal.engine.state import AnyGameState, GameState
from samedeal.solver import Budget, Verdict, solve
from samedeal.solver.bot import bot_game
from samedeal.solver.difficulty import grade
from samedeal.solver.review import review

_REVIEW_S = 2
_SEED_CHECK_S = 1
# The time between moves when a line that nobody played is shown.
_LINE_MOVE_MS = 700


class BotMove(msgspec.Struct, frozen=True):
    """A bot's move, and how its game stands after it."""

    at_ms: int
    move: str
    progress: int
    undos: int


def secret_seed() -> str:
    """128 bits, because the cards on show are enough to pick out a short seed."""
    return secrets.token_hex(16)


def find_seed(game: str, wanted: Collection[str], seconds: float) -> tuple[str, str] | None:
    """A secret seed whose deal is proven winnable, and which of `wanted` it is graded.

    It tries one deal, and then more until it has used so many seconds of CPU.
    """
    deadline = time.process_time() + seconds
    while True:
        seed = secret_seed()
        if difficulty := grade(GAMES[game], GAMES[game].shuffled(seed), wanted):
            return seed, difficulty
        if time.process_time() >= deadline:
            return None


def hint(game: str, position: object, seen: CardBits) -> str | None:
    return GAMES[game].hint(position, seen)


def is_stuck(game: str, position: object, seen: CardBits) -> bool:
    return bool(GAMES[game].stuck(position, seen, thorough=True))


def is_lost(game: str, deck: Cards) -> bool:
    """Whether a short search proves that a deal cannot be won."""
    rules = GAMES[game]
    return solve(rules, rules.deal(deck), _seconds(_SEED_CHECK_S)).verdict is Verdict.LOST


def play_as_bot(game: str, deck: Cards, level: str) -> list[BotMove]:
    """The engine replays the bot's game, so an illegal one could never be stored."""
    state, moves = GameState.deal(GAMES[game], deck), []
    for at_ms, move in bot_game(GAMES[game], deck, level, secret_seed()):
        state = state.play(move)
        moves.append(BotMove(at_ms, move, state.progress, state.undos))
    return moves


def film(game: str, deck: Cards, moves: Sequence[str], times_ms: Sequence[int]) -> bytes:
    """A game as JSON that a client with no rules can play back."""
    state = GameState.deal(GAMES[game], deck)
    return msgspec.json.encode(_film(state, zip(times_ms, moves, strict=True)))


def look_back(game: str, deck: Cards, moves: tuple[str, ...]) -> tuple[bytes, bool]:
    """A game's review as JSON, and whether more time could not have improved its verdict."""
    found = review(Record(GAMES[game], deck, moves), _seconds(_REVIEW_S))
    turning_point = Record(GAMES[game], deck, found.kept).replay()
    timed = ((count * _LINE_MOVE_MS, move) for count, move in enumerate(found.line, 1))
    fields = {
        "verdict": found.verdict,
        "at": found.at,
        "turning_move": found.turning_move,
        "exact": found.exact,
        "line": _film(turning_point, timed),
    }
    return msgspec.json.encode(fields), found.exact


def _seconds(most: float) -> Budget:
    deadline = time.process_time() + most
    return Budget(stop=lambda: time.process_time() > deadline)


def _film(state: AnyGameState, timed_moves: Iterable[tuple[int, str]]) -> dict[str, object]:
    opening = {"piles": state.view, "progress": state.progress, "counters": state.counters}
    frames = []
    for at_ms, move in timed_moves:
        state = state.play(move)
        after = {"piles": state.changed, "progress": state.progress, "counters": state.counters}
        frames.append({"at_ms": at_ms, "move": move} | after)
    return opening | {"frames": frames}
