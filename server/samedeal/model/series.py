"""A series of races, and the rules that decide it."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping
from typing import Self

from msgspec import Struct

# Each racer's place in one race, by player id.
Places = Mapping[str, int]


class Series(Struct, frozen=True):
    """`race_ids` are the races that have begun, of the planned number of `races`."""

    id: str
    races: int
    games: tuple[str, ...] = ()
    race_ids: tuple[str, ...] = ()

    @property
    def next_game(self) -> str | None:
        """The game whose turn it is, if the series decides that."""
        if not self.games or len(self.race_ids) == self.races:
            return None
        return self.games[len(self.race_ids) % len(self.games)]


class Tally(Struct, frozen=True):
    """Points and first places over some races. It lists everyone who ran in any of them."""

    points: Mapping[str, int] = {}
    firsts: Mapping[str, int] = {}

    def after(self, places: Places) -> Self:
        points, firsts = Counter(self.points), Counter(self.firsts)
        points.update(points_won(places))
        firsts.update(player for player, place in places.items() if place == 1)
        return type(self)(dict(points), dict(firsts))

    def ranks(self, last_race: Places) -> dict[str, int]:
        """By points, then first places, then the place in the last race. Ties go 1, 1, 3."""
        absent = len(last_race) + 1
        sort_keys = {
            player: (-points, -self.firsts.get(player, 0), last_race.get(player, absent))
            for player, points in self.points.items()
        }
        ordered = sorted(sort_keys.values())
        return {player: bisect_left(ordered, key) + 1 for player, key in sort_keys.items()}

    def champions(self, last_race: Places) -> tuple[str, ...]:
        return tuple(player for player, rank in self.ranks(last_race).items() if rank == 1)


def points_won(places: Places) -> dict[str, int]:
    """A point for each player beaten."""
    ordered = sorted(places.values())
    return {player: len(ordered) - bisect_right(ordered, at) for player, at in places.items()}
