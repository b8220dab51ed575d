"""The registry of solvers, by game id."""

from collections.abc import Mapping, Sequence
from importlib import import_module

from samedeal.engine.game import Game, P
from samedeal.solver.game import Judge, Playouts, Solver

# Each is a package beside this file, whose `SOLVERS` has one for each of its game ids.
FOLDERS = (
    "klondike",
    "tripeaks",
    "golf",
    "pyramid",
    "freecell",
    "spider",
)

SOLVERS: Mapping[str, Solver] = {
    game: solver
    for folder in FOLDERS
    for game, solver in import_module(f"samedeal.solver.{folder}").SOLVERS.items()
}


def judge_of(game: Game[P], positions: Sequence[P]) -> Judge:
    """Each position must follow from the one before it, and none may be already won."""
    return SOLVERS[game.id].judge(positions)


def playouts_from(game: Game[P], position: P) -> Playouts:
    return SOLVERS[game.id].playouts(position)
