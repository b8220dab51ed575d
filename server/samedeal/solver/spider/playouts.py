"""Spider as it is usually played: make any move that tidies the columns, or else draw."""

from heapq import heappop, heappush
from random import Random
from typing import TypeAlias

from samedeal.engine.notation import DRAW, Move
from samedeal.engine.spider.disorder import Disorder, Weights
from samedeal.engine.spider.position import Position
from samedeal.engine.spider.tableau import (
    FACE_DOWN,
    Shift,
    Tableau,
    as_seen,
    head_rank,
    shifted,
    written,
)
from samedeal.solver.skill import Skill
from samedeal.solver.spider.layout import drawn, layout_of, must_fill

Plan: TypeAlias = tuple[Shift, ...]

# An empty column is precious while it helps to sort the others. Only then is it filled.
_KEEPING_GAPS = Disorder(Weights(other_suit=8, wrong_rank=11, floor=22, face_down=8))
_FILLING_GAPS = Disorder(Weights(other_suit=8, wrong_rank=11, floor=2, face_down=8))

# How many tableaus a player pictures for a plan, with no foresight and with full foresight.
_LEAST_EFFORT = 8
_MOST_EFFORT = 30
# A player thinks this many times longer while there is no plan yet, and with no draw left.
_PERSISTENCE = 3
# High cards go first, as a low one may then still follow them.
_PER_RANK = 0.5
# How far a player misjudges a move, with care and without. So no two games are quite the same.
_WHIM = 3
_HASTY_WHIM = 14

# A face-down card that has turned, before the player has looked at it.
_BLANK = b"\0"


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

    def _effort(self, skill: Skill) -> int:
        return round(_LEAST_EFFORT + skill.foresight * (_MOST_EFFORT - _LEAST_EFFORT))

    def _play(self, skill: Skill, rng: Random, moves: list[Move]) -> bool:
        effort, tableau = self._effort(skill), self._start
        for row in self._rows:
            tableau = self._tidied(tableau, skill, effort, rng, moves)
            while must_fill(tableau):
                shift = _FILLING_GAPS.filling(tableau)
                moves.append(written(tableau, shift))
                tableau = self._revealed(shifted(tableau, shift))
            moves.append(DRAW)
            tableau = self._revealed(drawn(tableau, row))
        return not any(self._tidied(tableau, skill, effort * _PERSISTENCE, rng, moves))

    def _tidied(
        self, tableau: Tableau, skill: Skill, effort: int, rng: Random, moves: list[Move]
    ) -> Tableau:
        """Follows plans until none helps. Only a new card makes gaps precious again."""
        spending_gaps = False
        while True:
            plan = self._next_plan(tableau, spending_gaps, skill, effort, rng)
            if not plan:
                if spending_gaps:
                    return tableau
                spending_gaps = True
            for shift in plan:
                moves.append(written(tableau, shift))
                tableau = shifted(tableau, shift)
            if has_blank(tableau):
                tableau, spending_gaps = self._revealed(tableau), False

    def _next_plan(
        self, tableau: Tableau, spending_gaps: bool, skill: Skill, effort: int, rng: Random
    ) -> Plan:
        """It lessens the disorder."""
        disorder = _FILLING_GAPS if spending_gaps else _KEEPING_GAPS
        return _choice(tableau, disorder, skill, rng) or _plan(tableau, disorder, effort)

    def _revealed(self, tableau: Tableau) -> Tableau:
        return tuple(
            column[:-1] + bytes([real[len(column) - 1] - FACE_DOWN])
            if column.endswith(_BLANK)
            else column
            for column, real in zip(tableau, self._real, strict=True)
        )


def has_blank(tableau: Tableau) -> bool:
    return _BLANK in b"".join(tableau)


def _choice(tableau: Tableau, disorder: Disorder, skill: Skill, rng: Random) -> Plan:
    """One move that helps and fills no gap. A player who slips overlooks the best of several."""
    whim = _WHIM if rng.random() < skill.foresight else _HASTY_WHIM
    options = sorted(
        (change - _PER_RANK * head_rank(tableau, shift) + whim * rng.random(), shift)
        for change, shift in disorder.options(tableau)
        if change < 0 and tableau[shift[2]]
    )
    if len(options) > 1 and rng.random() < skill.slip:
        del options[0]
    return (options[0][1],) if options else ()


def _plan(start: Tableau, disorder: Disorder, effort: int) -> Plan:
    """The moves that lessen the disorder most. No plan goes on past a card that it turns."""
    known: set[frozenset[bytes]] = set()
    queue: list[tuple[int, int, Plan, Tableau]] = [(0, 0, (), start)]
    best: tuple[int, Plan] = (0, ())
    while queue and len(known) < (effort if best[1] else effort * _PERSISTENCE):
        total, length, plan, before = heappop(queue)
        tableau = shifted(before, plan[-1]) if plan else start
        if (key := frozenset(tableau)) in known or has_blank(tableau):
            continue
        known.add(key)
        for change, shift in disorder.options(tableau):
            heappush(queue, (total + change, length + 1, (*plan, shift), tableau))
            if total + change < best[0]:
                best = total + change, (*plan, shift)
    return best[1]
