"""Solving TriPeaks."""

from samedeal.engine.tripeaks import HOLDERS, Position
from samedeal.solver.chains.judge import Judge
from samedeal.solver.chains.playouts import Playouts
from samedeal.solver.chains.tableau import Tableau
from samedeal.solver.game import BotTiming, Grading, Solver


def _tableau(position: Position) -> Tableau:
    tops = (position.waste[-1], *position.stock[::-1])
    return Tableau(position.peaks, HOLDERS, tops, face_up=False)


SOLVERS = {
    "tripeaks": Solver(
        lambda positions: Judge([*map(_tableau, positions)]),
        lambda position: Playouts(_tableau(position)),
        Grading(playouts=24, easy_wins=18, medium_wins=5, proof_nodes=4000),
        BotTiming(beat_ms={"novice": 2100, "regular": 1450, "expert": 1100}),
    )
}
