"""Solving Golf."""

from samedeal.engine.golf import COLUMNS, ROWS, Position
from samedeal.solver.chains.judge import Judge
from samedeal.solver.chains.playouts import Playouts
from samedeal.solver.chains.tableau import Tableau
from samedeal.solver.game import BotTiming, Grading, Solver

_PLACES = [(row, column) for row in range(ROWS) for column in range(len(COLUMNS))]
_HOLDERS = tuple(
    (_PLACES.index((row + 1, column)),) if row + 1 < ROWS else () for row, column in _PLACES
)


def _tableau(position: Position) -> Tableau:
    columns = position.columns
    cards = (columns[at][row] if row < len(columns[at]) else None for row, at in _PLACES)
    tops = (position.waste[-1], *position.stock[::-1])
    return Tableau(tuple(cards), _HOLDERS, tops, face_up=True)


SOLVERS = {
    "golf": Solver(
        lambda positions: Judge([*map(_tableau, positions)]),
        lambda position: Playouts(_tableau(position)),
        # A casual player wins about one deal in a hundred, so the bars are lower than elsewhere.
        Grading(playouts=24, easy_wins=8, medium_wins=2, proof_nodes=4000, careful_first=True),
        BotTiming(beat_ms={"novice": 2900, "regular": 1450, "expert": 1100}),
    )
}
