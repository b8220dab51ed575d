"""Measures the solver on fixed deals, and prints the tables of docs/figures.md.

    python -m bench.solver [--deals N] [--sample N] [--compiled] [--pyksolve] [GAME...]

Times are CPU time, so other work on the machine counts for little. With --compiled, the two builds
take each deal in turn, so that what it does count for falls on both alike.
"""

import argparse
import importlib
import math
import statistics
import time
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from functools import partial
from typing import Any, NamedTuple

from bench.compiled import compiled_process
from bench.figures import (
    Column,
    add_games,
    first_decks,
    measure,
    percentile,
    print_platform,
    print_table,
)
from samedeal.engine.cards import RANK, SUITS, Cards
from samedeal.engine.game import Game
from samedeal.engine.games import GAMES
from samedeal.engine.klondike import Klondike
from samedeal.engine.klondike.position import Position
from samedeal.engine.notation import FINISH, Move
from samedeal.engine.record import Record
from samedeal.solver import Budget, Verdict, solve
from samedeal.solver.build import is_compiled

LIMIT_S = 1.0
DEALS = 2000
# Where they differ from those: how many deals, and the seconds for each.
TRIALS = {
    "pyramid": (1000, 1.0),
    "spider-1": (200, 2.0),
    "spider-2": (200, 5.0),
    "spider-4": (200, 5.0),
}
# pyksolve takes no time limit. These are `solve_fast`'s two shifts and its limit on states.
PYKSOLVE_SETTINGS = (1, 4, 200_000)


class Outcome(NamedTuple):
    """`taps` counts `finish` as one; `taps_by_hand` counts instead each card that it moves."""

    verdict: Verdict
    seconds: float
    taps: int = 0
    taps_by_hand: int = 0


def ours(game: Game[Any], deck: Cards, *, short: bool = False, limit_s: float = LIMIT_S) -> Outcome:
    started = time.process_time()
    budget = Budget(stop=lambda: time.process_time() - started >= limit_s)
    solution = solve(game, game.deal(deck), budget, short=short)
    seconds = time.process_time() - started
    if solution.verdict is not Verdict.WON:
        return Outcome(solution.verdict, seconds)
    if not Record(game, deck, solution.moves).replay().won:
        raise SystemExit(f"The line does not win {game.id}: {' '.join(deck)}")
    return Outcome(Verdict.WON, seconds, len(solution.moves), by_hand(game, deck, solution.moves))


def ours_by_id(game: str, deck: Cards, limit_s: float) -> Outcome:
    return ours(GAMES[game], deck, limit_s=limit_s)


def each_build(game: str, limit_s: float, compiled: Executor | None, deck: Cards) -> list[Outcome]:
    """The outcome in this process, and then in the compiled one if there is one."""
    outcomes = [ours_by_id(game, deck, limit_s)]
    if compiled:
        outcomes.append(compiled.submit(ours_by_id, game, deck, limit_s).result())
    if {Verdict.WON, Verdict.LOST} <= {each.verdict for each in outcomes}:
        raise SystemExit(f"The builds disagree on {game}: {' '.join(deck)}")
    return outcomes


def by_hand(game: Game[Any], deck: Cards, line: tuple[Move, ...]) -> int:
    """A lower bound, as it leaves out any draws that `finish` saves."""
    if line[-1] != FINISH:
        return len(line)
    before: Position = Record(game, deck, line[:-1]).replay().position
    return len(line) - 1 + len(deck) - before.home


def pyksolve(game: Klondike, deck: Cards) -> Outcome:
    """Only its wins count: it calls some deals impossible that can be won."""
    peer = importlib.import_module("pyksolve.solver").Solitaire()
    peer.draw_count = game.draw
    peer.load_solitaire("".join(f"{RANK[card]:02}{SUITS.index(card[1]) + 1}" for card in deck))
    peer.reset_game()
    started = time.process_time()
    peer.solve_fast(*PYKSOLVE_SETTINGS)
    seconds = time.process_time() - started
    if peer.foundation_count < len(deck):
        return Outcome(Verdict.UNKNOWN, seconds)
    # Its own count takes turning a card (F5) for a move, and recycling (NEW) for none.
    moves = [move for move in peer.moves_made().split() if not move.startswith("F")]
    taps = sum(int(move[2:]) if move.startswith("DR") else 1 for move in moves)
    return Outcome(Verdict.WON, seconds, taps_by_hand=taps)


def share(outcomes: Sequence[Outcome], *verdicts: Verdict, within: float = LIMIT_S) -> str:
    count = sum(each.verdict in verdicts and each.seconds <= within for each in outcomes)
    return f"{count / len(outcomes):.2%}"


def milliseconds(outcomes: Sequence[Outcome], fraction: float, limit_s: float = LIMIT_S) -> str:
    seconds = percentile((each.seconds for each in outcomes), fraction)
    return f"{seconds * 1000:.0f} ms" if seconds < limit_s else f"over {limit_s:g} s"


def median_taps(outcomes: Sequence[Outcome], *, in_full: bool = False) -> str:
    wins = [each for each in outcomes if each.verdict is Verdict.WON]
    counts = [each.taps_by_hand if in_full else each.taps for each in wins]
    return f"{statistics.median(counts):g}" if counts else ""


def verdict_column(outcomes: Sequence[Outcome], limit_s: float) -> Column:
    return {
        "Deals, and the limit for each": f"{len(outcomes):,}, {limit_s:g} s",
        "Won within 0.1 s": share(outcomes, Verdict.WON, within=0.1),
        "Won": share(outcomes, Verdict.WON, within=limit_s),
        "Proven lost": share(outcomes, Verdict.LOST, within=limit_s),
        "Decided": share(outcomes, Verdict.WON, Verdict.LOST, within=limit_s),
        "Mean time": f"{statistics.fmean(each.seconds for each in outcomes) * 1000:.1f} ms",
        "Median time": milliseconds(outcomes, 0.5, limit_s),
        "99th percentile": milliseconds(outcomes, 0.99, limit_s),
        "Median taps, first win": median_taps(outcomes),
    }


def sample_column(
    game: Klondike, decks: Sequence[Cards], first: Sequence[Outcome], *, with_peer: bool
) -> Column:
    short = measure(f"{game.id}, short", decks, lambda deck: ours(game, deck, short=True))
    column = {
        "Won within 1 s": share(first, Verdict.WON),
        "Median time": milliseconds(first, 0.5),
        "Median taps, short line": median_taps(short),
        "The same, with a tap for each card that `finish` moves": median_taps(short, in_full=True),
    }
    if with_peer:
        peer = measure(f"{game.id}, pyksolve", decks, lambda deck: pyksolve(game, deck))
        verdicts = [(own.verdict, other.verdict) for own, other in zip(first, peer, strict=True)]
        column |= {
            "pyksolve: won within 1 s": share(peer, Verdict.WON),
            "pyksolve: won in any time": share(peer, Verdict.WON, within=math.inf),
            "pyksolve: median time": milliseconds(peer, 0.5),
            "pyksolve: median taps": median_taps(peer, in_full=True),
            "pyksolve: wins on deals called lost": str(verdicts.count((Verdict.LOST, Verdict.WON))),
        }
    return column


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Measure the solver on fixed deals.")
    parser.add_argument("--deals", type=int, default=DEALS, help="the most deals of each game")
    parser.add_argument("--sample", type=int, default=200, help="of those, for the slow figures")
    parser.add_argument("--compiled", action="store_true", help="also build and measure that")
    parser.add_argument("--pyksolve", action="store_true", help="also measure that solver")
    add_games(parser)
    options = parser.parse_args()
    if min(options.deals, options.sample) < 1:
        parser.error("--deals and --sample must be 1 or more")
    if options.compiled and is_compiled():
        parser.error("--compiled compares with the pure solver, but the installed one is compiled")
    if options.pyksolve:
        try:
            importlib.import_module("pyksolve.solver")
        except ImportError:
            parser.error("--pyksolve needs that package: pip install pyksolve")
    return options


def report(options: argparse.Namespace, compiled: Executor | None) -> None:
    verdicts, samples = {}, {}
    for game in options.games:
        count, limit_s = TRIALS.get(game.id, (DEALS, LIMIT_S))
        decks = first_decks(game, min(count, options.deals))
        outcomes = measure(game.id, decks, partial(each_build, game.id, limit_s, compiled))
        first = [each[0] for each in outcomes]
        verdicts[game.id] = verdict_column(first, limit_s)
        if compiled:
            second = [each[1] for each in outcomes]
            verdicts[f"{game.id}, compiled"] = verdict_column(second, limit_s)
        if isinstance(game, Klondike):
            sample = decks[: options.sample]
            samples[game.id] = sample_column(
                game, sample, first[: len(sample)], with_peer=options.pyksolve
            )
    print_table("Verdicts", verdicts)
    if samples:
        print_table(f"The first {min(options.sample, options.deals):,}", samples)


def main() -> None:
    options = arguments()
    print_platform()
    print(f"The installed solver is {'compiled' if is_compiled() else 'pure Python'}.")
    with compiled_process() if options.compiled else nullcontext() as compiled:
        report(options, compiled)


if __name__ == "__main__":
    main()
