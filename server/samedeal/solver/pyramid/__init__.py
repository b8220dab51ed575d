"""Solving Pyramid."""

from samedeal.solver.game import BotTiming, Grading, Solver
from samedeal.solver.pyramid.judge import Judge
from samedeal.solver.pyramid.playouts import Playouts

SOLVERS = {
    "pyramid": Solver(
        Judge,
        Playouts,
        Grading(playouts=24, easy_wins=18, medium_wins=3, proof_nodes=4000),
        BotTiming(beat_ms={"novice": 2900, "regular": 2100, "expert": 1500}),
        # After one try every card is known, and with more rehearsals an expert would hardly lose.
        rehearsals=3,
    )
}
