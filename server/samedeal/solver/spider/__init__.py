"""Solving Spider, in one suit or two."""

from samedeal.solver.game import BotTiming, Grading, Solver
from samedeal.solver.spider.judge import Judge
from samedeal.solver.spider.playouts import Playouts

# A lost game leaves so many cards unseen that a win on guessed cards is no guide, so bots do not
# rehearse.
SOLVERS = {
    "spider-1": Solver(
        Judge,
        Playouts,
        Grading(playouts=10, easy_wins=10, medium_wins=5, proof_nodes=1000),
        BotTiming(beat_ms={"novice": 4600, "regular": 3200, "expert": 1900}),
        rehearsals=0,
    ),
    "spider-2": Solver(
        Judge,
        Playouts,
        Grading(playouts=10, easy_wins=6, medium_wins=3, proof_nodes=1500),
        BotTiming(beat_ms={"novice": 5400, "regular": 3800, "expert": 2300}),
        rehearsals=0,
    ),
}
