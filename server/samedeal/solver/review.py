"""Hindsight on a finished game: up to which move it could still be won, and how."""

from contextlib import suppress
from dataclasses import dataclass

from samedeal.engine.notation import Move
from samedeal.engine.record import Record
from samedeal.solver import Budget, Verdict, solve
from samedeal.solver.budget import OutOfBudget
from samedeal.solver.games import SOLVERS, judge_of
from samedeal.solver.surviving_line import surviving_line
from samedeal.solver.turning_point import turning_point


@dataclass(frozen=True, slots=True)
class Review:
    """The surviving line is the record's moves with undo, redo and restart resolved.

    Attributes:
        verdict: Of the deal, before any move.
        kept: The longest start of the surviving line after which a win is proven. It is empty
            for a won game, and unless the verdict is won.
        at: How many of the record's own moves had been played when the position after `kept`
            was last on the table; 0 for a won game.
        turning_move: The move of the surviving line that follows `kept`, unless the game was won.
        exact: The position after `turning_move` is proven lost, or there is no such move.
        line: A short win from the position after `kept`; empty unless the verdict is won.
    """

    verdict: Verdict
    kept: tuple[Move, ...]
    at: int
    turning_move: Move | None
    exact: bool
    line: tuple[Move, ...]


def review(record: Record, budget: Budget) -> Review:
    """Spends the budget on the turning point, and what is left of it on shortening the line.

    Raises:
        IllegalRecord: The record breaks the rules.
    """
    game = record.game
    moves, positions, last_at = surviving_line(record)
    if game.progress(positions[-1]) == game.goal:
        found = solve(game, positions[0], budget, short=True).moves
        return Review(Verdict.WON, (), 0, None, True, min(found or moves, moves, key=len))

    judge = judge_of(game, positions)
    last_won, first_lost = turning_point(judge, len(positions), budget, SOLVERS[game.id].reviewing)
    line: tuple[Move, ...] = ()
    if last_won < 0:
        verdict = Verdict.UNKNOWN if first_lost else Verdict.LOST
    else:
        verdict = Verdict.WON
        with suppress(OutOfBudget):
            for shorter in judge.lines(last_won, budget):
                line = shorter
    kept = max(last_won, 0)
    turning_move = moves[kept] if kept < len(moves) else None
    return Review(verdict, moves[:kept], last_at[kept], turning_move, first_lost <= kept + 1, line)
