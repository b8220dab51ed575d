"""What the solver's benchmarks share: the fixed deals, a progress bar and the tables."""

import argparse
import itertools
import math
import platform
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import track

from samedeal.engine.cards import Cards
from samedeal.engine.game import Game
from samedeal.engine.games import GAMES

Column = dict[str, str]
Case = TypeVar("Case")
Result = TypeVar("Result")


def fixed_decks(game: Game[Any]) -> Iterator[Cards]:
    """None of these was used for tuning."""
    return (game.shuffled(f"bench-{number}") for number in itertools.count())


def first_decks(game: Game[Any], count: int) -> list[Cards]:
    return list(itertools.islice(fixed_decks(game), count))


def add_games(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar="GAME", type=_game, default=[*GAMES.values()])


def _game(name: str) -> Game[Any]:
    if name not in GAMES:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(GAMES)}")
    return GAMES[name]


def measure(title: str, cases: Sequence[Case], run: Callable[[Case], Result]) -> list[Result]:
    console = Console(stderr=True)
    shown = track(cases, title, console=console, transient=True, disable=not console.is_terminal)
    return [run(case) for case in shown]


def percentile(values: Iterable[float], fraction: float) -> float:
    """Not a number if there are no values, as a small sample may have no case of some kind."""
    ordered = sorted(values)
    return ordered[math.ceil(fraction * len(ordered)) - 1] if ordered else math.nan


def rate(outcomes: Sequence[bool], digits: int = 0) -> str:
    return f"{sum(outcomes) / len(outcomes):.{digits}%}" if outcomes else ""


def print_platform() -> None:
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.platform()}")


def print_table(title: str, columns: Mapping[str, Column]) -> None:
    print(f"\n| {title} | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for row in next(iter(columns.values())):
        print(f"| {row} | {' | '.join(each[row] for each in columns.values())} |", flush=True)
