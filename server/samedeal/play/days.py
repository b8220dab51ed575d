"""The site's calendar: days in the host's time zone, whatever a player's own."""

import calendar
import contextlib
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo

from samedeal.words import refusal
from samedeal_protocol import Code

ONE_DAY = timedelta(days=1)

_GRACE_MS = 3_600_000
_WIDEST_APART_MS = 26 * 3_600_000
_DAY = re.compile(r"2\d{3}-\d\d-\d\d", re.ASCII)


@dataclass(frozen=True, slots=True)
class Days:
    """A day's end is stored with its first deal, and then holds even if the zone is changed."""

    zone: tzinfo
    _set_ends_ms: dict[date, int] = field(default_factory=dict)

    def learn(self, ends_ms: Mapping[date, int]) -> None:
        self._set_ends_ms.update(ends_ms)

    def may_be_set_later(self, day: date, now_ms: int) -> bool:
        """Whether a day that has closed here could be open by a server in another zone."""
        closed_for_ms = now_ms - self.closes_ms(day)
        return day not in self._set_ends_ms and 0 <= closed_for_ms < _WIDEST_APART_MS

    def at(self, instant_ms: int) -> date:
        day = datetime.fromtimestamp(instant_ms // 1000, self.zone).date()
        while instant_ms < self._set_ends_ms.get(day - ONE_DAY, 0):
            day -= ONE_DAY
        while instant_ms >= self._set_ends_ms.get(day, math.inf):
            day += ONE_DAY
        return day

    def ends_ms(self, day: date) -> int:
        """The next midnight, which is not 24 hours on when the clocks change."""
        if ends_ms := self._set_ends_ms.get(day):
            return ends_ms
        return int(datetime.combine(day + ONE_DAY, time(), self.zone).timestamp()) * 1000

    def closes_ms(self, day: date) -> int:
        """Until when an attempt that was begun on that day may go on."""
        return self.ends_ms(day) + _GRACE_MS

    def open_at(self, instant_ms: int) -> list[date]:
        """That day, and before it the last one if that has yet to close."""
        today = self.at(instant_ms)
        return [day for day in (today - ONE_DAY, today) if instant_ms < self.closes_ms(day)]


def week_of(day: date) -> list[date]:
    """Monday to Sunday."""
    return [day + (number - day.weekday()) * ONE_DAY for number in range(7)]


def month_of(day: date) -> list[date]:
    _, length = calendar.monthrange(day.year, day.month)
    return [day.replace(day=number) for number in range(1, length + 1)]


def read_day(text: str | None, today: date) -> date:
    """Today if there is no text. Raises `Refused` unless it names a day that has begun."""
    return today if text is None else _read(text, "day", today)


def read_month(text: str | None, today: date) -> date:
    """A day in that month. Raises as `read_day` does."""
    return today if text is None else _read(f"{text}-01", "month", today)


def _read(text: str, unit: str, today: date) -> date:
    day = None
    with contextlib.suppress(ValueError):
        day = date.fromisoformat(text) if _DAY.fullmatch(text) else None
    if day is None:
        raise refusal(Code.BAD_REQUEST, f"bad_date.{unit}")
    if day > today:
        raise refusal(Code.BAD_REQUEST, f"future_date.{unit}", today=str(today))
    return day
