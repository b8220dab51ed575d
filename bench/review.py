"""Measures the review of lost games on fixed deals, and prints a table of docs/figures.md.

    python -m bench.review [--deals N] [--sample N] [GAME...]

Times are this process's CPU time, so other work on the machine counts for little.
"""

import argparse
import time
from functools import partial
from random import Random
from typing import Any, NamedTuple

from bench.figures import (
    Column,
    add_games,
    first_decks,
    measure,
    percentile,
    print_platform,
    print_table,
    rate,
)
from samedeal.engine.cards import Cards
from samedeal.engine.game import Game
from samedeal.engine.record import Record
from samedeal.solver import Budget
from samedeal.solver.difficulty import CASUAL
from samedeal.solver.games import SOLVERS, judge_of, playouts_from
from samedeal.solver.review import review
from samedeal.solver.surviving_line import surviving_line
from samedeal.solver.turning_point import turning_point

LIMIT_S = 2.0


class Outcome(NamedTuple):
    exact: bool
    winnable: bool
    unknown: bool
    seconds: float


def lost_games(game: Game[Any], decks: list[Cards]) -> list[Record]:
    """One blind playout of each deal, less those that win."""
    records = []
    for number, deck in enumerate(decks):
        playouts = playouts_from(game, game.deal(deck))
        if not playouts.wins(CASUAL, Random(number)):
            records.append(Record(game, deck, tuple(playouts.line(CASUAL, Random(number)))))
    return records


def limited(started: float) -> Budget:
    return Budget(stop=lambda: time.process_time() - started >= LIMIT_S)


def locate(record: Record) -> Outcome:
    """A review up to where it starts shortening the line, which would take the rest of the time."""
    started = time.process_time()
    positions = surviving_line(record).positions
    judge, shares = judge_of(record.game, positions), SOLVERS[record.game.id].reviewing
    found = turning_point(judge, len(positions), limited(started), shares)
    seconds = time.process_time() - started
    winnable = found.last_won >= 0
    unknown = not winnable and not found.exact
    return Outcome(found.exact and seconds <= LIMIT_S, winnable, unknown, seconds)


def taps_shown(record: Record) -> int:
    result = review(record, limited(time.process_time()))
    if result.line and not Record(record.game, record.deck, result.kept + result.line).replay().won:
        raise SystemExit(f"The line does not win {record.game.id}: {' '.join(record.deck)}")
    return len(result.line)


def column(game: Game[Any], decks: list[Cards], sample: int) -> Column:
    records = lost_games(game, decks)
    outcomes = measure(game.id, records, locate)
    winnable = [record for record, each in zip(records, outcomes, strict=True) if each.winnable]
    taps = measure(f"{game.id}, lines", winnable[:sample], taps_shown)
    milliseconds = partial(percentile, [each.seconds * 1000 for each in outcomes])
    return {
        "Games lost": f"{len(records):,}",
        "Exact within 2 s": rate([each.exact for each in outcomes], 2),
        "Not exact, but with a winning line": str(
            sum(each.winnable and not each.exact for each in outcomes)
        ),
        "Verdict unknown": str(sum(each.unknown for each in outcomes)),
        "Median time to the turning point": f"{milliseconds(0.5):.0f} ms",
        "95th percentile": f"{milliseconds(0.95):.0f} ms",
        f"Median taps in the line, first {sample} winnable": f"{percentile(taps, 0.5):g}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the review of lost games.")
    parser.add_argument("--deals", type=int, default=2000, help="deals of each game")
    parser.add_argument("--sample", type=int, default=30, help="reviews whose line is measured")
    add_games(parser)
    options = parser.parse_args()
    if min(options.deals, options.sample) < 1:
        parser.error("--deals and --sample must be 1 or more")
    print_platform()
    columns = {
        game.id: column(game, first_decks(game, options.deals), options.sample)
        for game in options.games
    }
    print_table(f"{options.deals:,} deals", columns)


if __name__ == "__main__":
    main()
