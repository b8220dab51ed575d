"""Measures FreeCell's solver beside fc-solve on the numbered deals, for docs/figures.md.

    apt-get install freecell-solver-bin
    python -m bench.freecell [--deals N]

Times are CPU time. fc-solve's include starting its process.
"""

import argparse
import resource
import shutil
import subprocess
from collections.abc import Callable
from functools import partial

from bench.figures import Column, measure, print_platform, print_table
from bench.solver import LIMIT_S, Outcome, milliseconds, ours, share
from samedeal.engine.cards import Cards
from samedeal.engine.freecell.position import COLUMNS
from samedeal.engine.games import GAMES
from samedeal.solver import Verdict

GAME = GAMES["freecell"]
UNWINNABLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
PROOF_S = 30.0
# Its "looking-glass" preset, with short output.
PEER = ("fc-solve", "-l", "lg", "-m", "-snx", "-sel")
PEER_VERDICTS = {
    "This game is solveable.": Verdict.WON,
    "I could not solve this game.": Verdict.LOST,
}


def fc_solve(deck: Cards, *, limit_s: float) -> Outcome:
    across = len(COLUMNS)
    board = "".join(" ".join(deck[first::across]) + "\n" for first in range(across))
    started = children_cpu_s()
    try:
        # The limit is on CPU time. This one only ends a search that is far beyond it.
        said = subprocess.run(
            PEER, input=board, capture_output=True, text=True, timeout=3 * limit_s, check=True
        ).stdout
    except subprocess.TimeoutExpired:
        said = ""
    verdict = next((each for line, each in PEER_VERDICTS.items() if line in said), Verdict.UNKNOWN)
    return Outcome(verdict, children_cpu_s() - started)


def children_cpu_s() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def column(name: str, solver: Callable[..., Outcome], deals: int) -> Column:
    decks = [GAME.shuffled(f"#{number}") for number in range(1, deals + 1)]
    outcomes = measure(name, decks, partial(solver, limit_s=LIMIT_S))
    proofs = [solver(GAME.shuffled(f"#{number}"), limit_s=PROOF_S) for number in UNWINNABLE]
    proven = sum(each.verdict is Verdict.LOST and each.seconds <= PROOF_S for each in proofs)
    return {
        "Won within 0.1 s": share(outcomes, Verdict.WON, within=0.1),
        "Won within 1 s": share(outcomes, Verdict.WON),
        "Median time": milliseconds(outcomes, 0.5),
        "99th percentile": milliseconds(outcomes, 0.99),
        "The eight unwinnable numbers proven lost": str(proven),
        "The slowest of those proofs": milliseconds(proofs, 1, PROOF_S),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure FreeCell's solver beside fc-solve.")
    parser.add_argument("--deals", type=int, default=2000, help="the last deal number")
    deals = parser.parse_args().deals
    if deals < 1:
        parser.error("--deals must be 1 or more")
    if not shutil.which(PEER[0]):
        parser.error("this needs fc-solve: apt-get install freecell-solver-bin")
    print_platform()
    solvers: dict[str, Callable[..., Outcome]] = {"Ours": partial(ours, GAME), "fc-solve": fc_solve}
    columns = {name: column(name, solver, deals) for name, solver in solvers.items()}
    print_table(f"FreeCell, deals 1 to {deals:,}", columns)


if __name__ == "__main__":
    main()
