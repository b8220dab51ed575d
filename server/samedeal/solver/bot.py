"""A rival's whole game, played at a person's speed from only the cards that it has seen."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from samedeal.engine.cards import Card, Cards
from samedeal.engine.game import Game
from samedeal.engine.notation import RESTART, Move
from samedeal.engine.state import AnyGameState, GameState
from samedeal.solver.bot_timing import timed_moves
from samedeal.solver.games import SOLVERS, playouts_from
from samedeal.solver.skill import Skill

LEVELS = ("novice", "regular", "expert")

# A bot gives up this long before a Relaxed race would end.
_SPARE_S = 60
# Loose enough that rehearsals differ, as a win may need a move to be passed over.
_EXPLORING = Skill(slip=0.08, foresight=0.5)


class _Level(NamedTuple):
    """Before each try but the first, the bot guesses at the unseen cards `guesses` times."""

    skill: Skill
    tries: int
    guesses: int


_LEVELS = {
    "novice": _Level(Skill(slip=0.06, foresight=0), 2, 0),
    "regular": _Level(Skill(slip=0.03, foresight=0.6), 3, 1),
    "expert": _Level(Skill(slip=0, foresight=1), 4, 12),
}


def bot_game(game: Game[Any], deck: Cards, level: str, seed: str) -> tuple[tuple[int, str], ...]:
    """Each move with its time in milliseconds, until the bot, one of `LEVELS`, wins or gives up."""
    timing, longest_ms = SOLVERS[game.id].bot_timing, (game.relaxed_s - _SPARE_S) * 1000
    play = islice(_play(game, deck, _LEVELS[level], seed), timing.most_moves)
    timed = timed_moves(play, timing.beat_ms[level], Random(f"pace:{seed}"))
    return tuple((ms, move) for ms, move in timed if ms <= longest_ms)


def _play(
    game: Game[Any], deck: Cards, level: _Level, seed: str
) -> Iterator[tuple[AnyGameState, Move]]:
    """Each move, with the state on which it is made."""
    state = GameState.deal(game, deck)
    playouts = playouts_from(game, state.position)
    rng = Random(f"play:{seed}")
    for attempt in range(level.tries):
        skill, luck = level.skill, rng.random()
        if attempt:
            yield state, RESTART
            state = state.play(RESTART)
            remembered = game.remembered(deck, state.seen)
            unseen = sorted(card for card, known in zip(deck, remembered, strict=True) if not known)
            if (promising := _rehearse(game, remembered, unseen, level.guesses, rng)) is not None:
                skill, luck = _EXPLORING, promising
        for move in playouts.line(skill, Random(luck)):
            yield state, move
            state = state.play(move)
        if state.won:
            return


def _rehearse(
    game: Game[Any], remembered: list[Card | None], unseen: list[Card], guesses: int, rng: Random
) -> float | None:
    """The seed of a playout that wins in the bot's head, with the unseen cards guessed.

    On the real deal that playout goes the same way until a guess turns out to be wrong.
    """
    for _ in range(guesses):
        guess = rng.sample(unseen, len(unseen))
        playouts = playouts_from(game, game.deal(tuple(card or guess.pop() for card in remembered)))
        for _ in range(SOLVERS[game.id].rehearsals):
            if playouts.wins(_EXPLORING, Random(luck := rng.random())):
                return luck
    return None
