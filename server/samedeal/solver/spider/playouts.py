"""Spider as it is usually played: make any move that tidies the columns, or else draw."""

from collections.abc import Iterator
from heapq import heappop, heappush
from random import Random

from samedeal.engine.notation import DRAW, Move
from samedeal.engine.spider.position import Position
from samedeal.engine.spider.tableau import (
    FACE_DOWN,
    Shift,
    Tableau,
    as_seen,
    shifted,
    shifts,
    written,
)
from samedeal.solver.skill import Skill
from samedeal.solver.spider.disorder import Disorder, Option, Weights
from samedeal.solver.spider.layout import drawn, layout_of, must_fill

_DISORDER = Disorder(Weights(other_suit=6, wrong_rank=11, floor=14, face_down=5))

# How many tableaus a player pictures when no single move helps: anyone, and with full foresight.
_LEAST_PLANNING = 4
_MOST_PLANNING = 24
# With no draw left the only other choice is to give up, so a player thinks longer.
_LAST_EFFORT = 3
_PER_RANK = 0.3
_WHIM = 2.0
_PER_MOVE = 1


class Playouts:
    """Every choice is made on a tableau whose face-down cards are blank."""

    def __init__(self, position: Position) -> None:
        self._start = as_seen(position)
        self._real, self._rows = layout_of(position)

    def wins(self, skill: Skill, rng: Random) -> bool:
        return self._play(skill, rng, [])

    def line(self, skill: Skill, rng: Random) -> list[Move]:
        moves: list[Move] = []
        self._play(skill, rng, moves)
        return moves

    def _play(self, skill: Skill, rng: Random, moves: list[Move]) -> bool:
        tableau = self._start
        planning = round(_LEAST_PLANNING + skill.foresight * (_MOST_PLANNING - _LEAST_PLANNING))
        for row in (*self._rows, None):
            effort = planning if row else planning * _LAST_EFFORT
            while plan := _choice(tableau, skill, rng) or _plan(tableau, effort):
                for shift in plan:
                    moves.append(written(tableau, shift))
                    tableau = self._turned(shifted(tableau, shift))
            if row:
                while must_fill(tableau):
                    shift = _filling(tableau)
                    moves.append(written(tableau, shift))
                    tableau = self._turned(shifted(tableau, shift))
                moves.append(DRAW)
                tableau = self._turned(drawn(tableau, row))
        return not any(tableau)

    def _turned(self, tableau: Tableau) -> Tableau:
        """Gives its face to each blank card that has been uncovered."""
        if not _has_blank(tableau):
            return tableau
        return tuple(
            column[:-1] + bytes([real[len(column) - 1] - FACE_DOWN])
            if column.endswith(b"\0")
            else column
            for column, real in zip(tableau, self._real, strict=True)
        )


def _has_blank(tableau: Tableau) -> bool:
    return 0 in b"".join(tableau)


def _choice(tableau: Tableau, skill: Skill, rng: Random) -> tuple[Shift, ...]:
    """One move that lessens the disorder. A player who slips overlooks one of them."""
    options = [option for option in _DISORDER.options(tableau) if option[0] < 0]
    if len(options) > 1 and rng.random() < skill.slip:
        options.remove(min(options))
    if len(options) > 1:
        if rng.random() >= skill.foresight:
            return (rng.choice(options)[1],)
        return (min(options, key=lambda option: _weighed(tableau, option, rng))[1],)
    return (options[0][1],) if options else ()


def _weighed(tableau: Tableau, option: Option, rng: Random) -> float:
    change, (source, count, target) = option
    rank = tableau[source][-count] & 15
    return change - _PER_RANK * rank + _WHIM * rng.random()


def _plan(start: Tableau, effort: int) -> tuple[Shift, ...]:
    """A few moves that together lessen the disorder. No plan goes on past a card that it turns."""
    known = {frozenset(start)}
    queue: list[tuple[int, int, tuple[Shift, ...], Tableau]] = []
    total, tableau = 0, start
    plan: tuple[Shift, ...] = ()
    for _ in range(effort):
        options = _DISORDER.options(tableau)
        if options and total + (best := min(options))[0] < 0:
            return (*plan, best[1])
        for change, shift in options:
            heappush(
                queue,
                (total + change + _PER_MOVE * len(plan), total + change, (*plan, shift), tableau),
            )
        while queue:
            _, total, plan, before = heappop(queue)
            tableau = shifted(before, plan[-1])
            if (key := frozenset(tableau)) not in known and not _has_blank(tableau):
                known.add(key)
                break
        else:
            break
    return ()


def _filling(tableau: Tableau) -> Shift:
    options = [option for option in _DISORDER.options(tableau) if not tableau[option[1][2]]]
    if options:
        return min(options)[1]
    return next(shift for shift in shifts(tableau) if not tableau[shift[2]])
