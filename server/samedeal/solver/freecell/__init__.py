"""Solving FreeCell."""

from samedeal.solver.freecell.judge import Judge
from samedeal.solver.freecell.playouts import Playouts
from samedeal.solver.game import BotTiming, Grading, Solver

SOLVERS = {
    "freecell": Solver(
        Judge,
        Playouts,
        Grading(playouts=8, easy_wins=7, medium_wins=1, proof_nodes=2000),
        BotTiming(beat_ms={"novice": 6500, "regular": 4500, "expert": 2800}),
        # With no card to guess at, rehearsing until a playout wins would be solving the deal.
        rehearsals=0,
    )
}
