"""Solving Spider, in one, two or four suits."""

from samedeal.solver.game import BotTiming, Grading, Reviewing, Solver
from samedeal.solver.spider.judge import Judge
from samedeal.solver.spider.planner import Planner, opens_well
from samedeal.solver.spider.playouts import Playouts

# Playouts are slow, so bots rehearse little, and in four suits not at all.
SOLVERS = {
    "spider-1": Solver(
        Judge,
        Playouts,
        Grading(playouts=10, easy_wins=10, medium_wins=5, proof_nodes=1000),
        BotTiming(beat_ms={"novice": 4600, "regular": 3200, "expert": 1900}),
        rehearsals=2,
    ),
    "spider-2": Solver(
        Judge,
        Playouts,
        Grading(playouts=10, easy_wins=6, medium_wins=3, proof_nodes=1500),
        BotTiming(beat_ms={"novice": 5400, "regular": 3800, "expert": 2300}),
        rehearsals=2,
    ),
    "spider-4": Solver(
        Judge,
        Planner,
        Grading(playouts=5, easy_wins=2, medium_wins=1, proof_nodes=3500, promising=opens_well),
        BotTiming(beat_ms={"novice": 5400, "regular": 3800, "expert": 2300}, most_moves=1200),
        rehearsals=0,
        # A loss can hardly ever be proven, so nearly all of a review goes to finding wins.
        reviewing=Reviewing(deal=6000, scan=500, probe=250),
    ),
}
