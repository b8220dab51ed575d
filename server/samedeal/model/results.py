"""Counted results: careers, and rows on leaderboards."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct


class Mark(Struct, frozen=True, array_like=True, omit_defaults=True):
    """What a row shows. The fields are those of `resources.Row`, and are stored by position."""

    table: str | None = None
    time_ms: int | None = None
    status: str | None = None
    progress: int | None = None
    progress_ms: int | None = None
    hints: int | None = None
    undos: int | None = None
    solved: int | None = None
    streak: int | None = None
    rating: int | None = None
    races: int | None = None


class BoardScore(NamedTuple):
    """A player's row. With `keep_ms`, the whole board expires that long after it is written."""

    score: int
    mark: Mark
    keep_ms: int | None = None


class Ranked(NamedTuple):
    rank: int
    player: str
    mark: Mark


class Page(NamedTuple):
    total: int
    rows: list[Ranked]
    around: list[Ranked]
    around_offset: int


class Tally(NamedTuple):
    """`below` counts the rows under each of the scores asked for."""

    total: int
    rank: int | None
    below: list[int]


class Posting(Struct, frozen=True):
    """One ended table. `fastest_ms` is set for a ranked win, and `day` for a daily attempt."""

    ended_ms: int
    mark: Mark
    fastest_ms: int | None
    day: str | None
    race_id: str | None
    void: bool
    second_hand: bool = False


class Posted(StrEnum):
    FIRST = "first"
    AGAIN = "again"
    ERASED = "erased"


class Rated(Struct, frozen=True, array_like=True):
    """What one race did to a player's skill, in millionths, so that sums are exact."""

    at_ms: int
    gain: int
    sigma: int


@dataclass(frozen=True, slots=True)
class StoredCareer:
    """`gain` is the sum of the `races` rated, and `sigma` the uncertainty after the last.

    `begun` has the days whose attempts have started and have yet to be counted.
    """

    revision: int
    barred: str | None
    played: int
    won: int
    fastest: Mark | None
    dailies: Mapping[date, Mark]
    begun: frozenset[date]
    void: frozenset[str]
    races: int
    gain: int
    sigma: int | None
