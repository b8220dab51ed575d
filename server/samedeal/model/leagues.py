"""A club's league: points by place in each daily of a month."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct

# No month has fewer weekdays, so someone who plays on all of them and never at a weekend is level.
DEFAULT_BEST_DAYS = 20


class Line(Struct, frozen=True, array_like=True):
    """`played` counts all of a member's days, and `points` only the best."""

    rank: int
    player: str
    points: int
    played: int


class MonthTable(Struct, frozen=True):
    best_days: int
    lines: tuple[Line, ...]

    @property
    def leaders(self) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if line.rank == 1)


def points_of_day(scores: Mapping[str, int]) -> dict[str, int]:
    """One for playing, and one for each member beaten. A lower score is a better place."""
    ordered = sorted(scores.values())
    return {who: 1 + len(ordered) - bisect_right(ordered, score) for who, score in scores.items()}


def month_table(days: Iterable[Mapping[str, int]], best_days: int) -> MonthTable:
    """Each day has the board's score of every member who played it. Equal points share a rank."""
    won: dict[str, list[int]] = defaultdict(list)
    for scores in days:
        for player, points in points_of_day(scores).items():
            won[player].append(points)
    totals = {player: sum(sorted(each)[-best_days:]) for player, each in won.items()}
    ordered = sorted(totals.values())
    lines = (
        Line(1 + len(ordered) - bisect_right(ordered, total), player, total, len(won[player]))
        for player, total in totals.items()
    )
    return MonthTable(best_days, tuple(sorted(lines, key=lambda line: (line.rank, line.player))))
