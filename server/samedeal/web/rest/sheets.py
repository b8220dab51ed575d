"""Results as CSV, for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from samedeal.words import clock_time
from samedeal_protocol.resources import Challenge, Leaderboard, League, Row, SeriesResults

_Cell = str | int | None

# Where the list separator is a semicolon, a spreadsheet starts a cell after one too.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])""")
_PERIOD = ("solved", "time", "time_ms")
_ONE_DEAL = ("status", "time", "time_ms", "progress", "progress_ms", "hints", "undos")
_COLUMNS = {
    "daily": _ONE_DEAL,
    "week": _PERIOD,
    "month": _PERIOD,
    "fastest": ("time", "time_ms"),
    "streak": ("streak",),
    "rating": ("rating", "races"),
}


class Sheet(NamedTuple):
    """`name` is the file's, and holds no user's text."""

    name: str
    header: Sequence[str]
    rows: Iterable[Sequence[_Cell]]

    def encoded(self) -> bytes:
        """With a byte order mark, without which Excel garbles accents."""
        text = io.StringIO()
        csv.writer(text).writerows([self.header, *(map(_inert, row) for row in self.rows)])
        return text.getvalue().encode("utf-8-sig")


def board_sheet(board: Leaderboard) -> Sheet:
    name = f"{board.game}-{board.board}-{board.first_day or board.day}"
    return _ranking(name, _COLUMNS[board.board], board.entries)


def challenge_sheet(challenge: Challenge) -> Sheet:
    return _ranking(f"{challenge.game}-challenge", _ONE_DEAL, challenge.standings)


def league_sheet(league: League) -> Sheet:
    return Sheet(
        f"{league.game}-league-{league.month}",
        ("rank", "name", "points", "played", "player"),
        ((r.rank, r.label, r.points, r.played, r.player.id) for r in league.rows),
    )


def series_sheet(series: SeriesResults) -> Sheet:
    races = (f"race_{number}" for number in range(1, len(series.races) + 1))
    return Sheet(
        "series",
        ("rank", "name", "points", "firsts", *races, "player"),
        ((r.rank, r.label, r.points, r.firsts, *r.rounds, r.player.id) for r in series.totals),
    )


def _ranking(name: str, columns: Sequence[str], rows: Iterable[Row]) -> Sheet:
    return Sheet(
        name,
        ("rank", "name", *columns, "player"),
        ((r.rank, r.label, *(_cell(r, column) for column in columns), r.player.id) for r in rows),
    )


def _cell(row: Row, column: str) -> _Cell:
    if column != "time":
        value: _Cell = getattr(row, column)
        return value
    # A spreadsheet would read 3:07 as three hours.
    return None if row.time_ms is None else clock_time(row.time_ms, hours=True)


def _inert(cell: _Cell) -> _Cell:
    return _FORMULA.sub("'", cell) if isinstance(cell, str) else cell
