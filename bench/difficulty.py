"""Measures the grades and the bots on fixed deals, and prints tables of docs/figures.md.

    python -m bench.difficulty [--deals N] [--sample N] [GAME...]

Times are this process's CPU time, so other work on the machine counts for little.
"""

import argparse
import itertools
import time
from functools import cache, partial
from typing import Any, NamedTuple

from bench.figures import (
    Column,
    add_games,
    first_decks,
    fixed_decks,
    measure,
    percentile,
    print_platform,
    print_table,
    rate,
)
from samedeal.engine.cards import Cards
from samedeal.engine.game import Game
from samedeal.engine.state import GameState
from samedeal.solver.bot import LEVELS, bot_game
from samedeal.solver.difficulty import DIFFICULTIES, grade


@cache
def find(game: Game[Any], difficulty: str, count: int) -> tuple[list[Cards], float]:
    """The first fixed deals of a grade, and the seconds for each, shuffles and rejects included."""
    started = time.process_time()
    decks = fixed_decks(game)
    found = [*itertools.islice((deck for deck in decks if grade(game, deck, {difficulty})), count)]
    return found, (time.process_time() - started) / count


def won_by_hints(game: Game[Any], deck: Cards) -> bool:
    state = GameState.deal(game, deck)
    while move := state.hint():
        state = state.play(move)
    return state.won


def grade_column(game: Game[Any], decks: list[Cards], sample: int) -> Column:
    grades = measure(game.id, decks, partial(grade, game))
    column = {
        f"Share: {each or 'no win found'}": rate([found == each for found in grades], 1)
        for each in (*DIFFICULTIES, None)
    }
    costs, hints = {}, {}
    for difficulty in DIFFICULTIES:
        found, seconds = find(game, difficulty, sample)
        costs[f"CPU for each deal found: {difficulty}"] = f"{seconds * 1000:.0f} ms"
        wins = measure(f"{game.id}, hints", found, partial(won_by_hints, game))
        hints[f"Won by following hints: {difficulty}"] = rate(wins)
    return column | costs | hints


class BotGame(NamedTuple):
    """`half_way` is the best share of the goal reached by half of the game's time."""

    won: bool
    time_ms: int
    half_way: float
    cpu_s: float


def bot_column(game: Game[Any], sample: int) -> Column:
    easy, hard = (find(game, difficulty, sample)[0] for difficulty in ("easy", "hard"))
    column, played = {}, []
    for level in LEVELS:
        on_easy, on_hard = (
            [play_as_bot(game, deck, level, number) for number, deck in enumerate(decks)]
            for decks in (easy, hard)
        )
        played += on_easy + on_hard
        minutes = percentile((each.time_ms for each in on_easy if each.won), 0.5) / 60_000
        won = rate([each.won for each in on_easy])
        column[f"{level}: easy deals won, median win"] = f"{won}, {minutes:.1f} min"
        column[f"{level}: hard deals won"] = rate([each.won for each in on_hard])
    half_way = percentile((each.half_way for each in played if each.won), 0.5)
    median_ms, slow_ms = (
        percentile((each.cpu_s for each in played), cut) * 1000 for cut in (0.5, 0.99)
    )
    return column | {
        "Progress at half time, median win": f"{half_way:.0%}",
        "CPU a game: median, 99th percentile": f"{median_ms:.0f}, {slow_ms:.0f} ms",
    }


def play_as_bot(game: Game[Any], deck: Cards, level: str, number: int) -> BotGame:
    started = time.process_time()
    timed = bot_game(game, deck, level, f"bot-{number}")
    cpu_s = time.process_time() - started
    state, best, end_ms = GameState.deal(game, deck), 0, timed[-1][0]
    for at_ms, move in timed:
        state = state.play(move)
        if at_ms <= end_ms / 2:
            best = max(best, state.progress)
    return BotGame(state.won, end_ms, best / game.goal, cpu_s)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the grades and the bots.")
    parser.add_argument("--deals", type=int, default=2000, help="deals graded, for the shares")
    parser.add_argument("--sample", type=int, default=100, help="deals found of each grade")
    add_games(parser)
    options = parser.parse_args()
    if min(options.deals, options.sample) < 1:
        parser.error("--deals and --sample must be 1 or more")
    print_platform()
    games, deals, sample = options.games, options.deals, options.sample
    grades = {game.id: grade_column(game, first_decks(game, deals), sample) for game in games}
    print_table("Grades", grades)
    print_table("Bots", {game.id: bot_column(game, sample) for game in games})


if __name__ == "__main__":
    main()
