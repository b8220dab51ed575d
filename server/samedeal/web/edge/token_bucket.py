"""Rate limits, as token buckets."""

import contextlib
import time
from collections import OrderedDict
from collections.abc import Iterator
from typing import Literal

from samedeal.words import refusal
from samedeal_protocol import Code, Refused

# What can be limited. Each has a refusal under ``too_fast`` in the catalogue.
ConnectionAction = Literal["taps", "messages", "own_games", "reactions"]
AddressAction = Literal[
    "requests",
    "players",
    "games",
    "rooms",
    "clubs",
    "reviews",
    "replays",
    "room_guesses",
    "secret_guesses",
    "webhook_tests",
    "reports",
]

_ADDRESSES_REMEMBERED = 10_000


class TokenBucket:
    """`burst` actions at once, refilled at `limit` in every `period_s`."""

    __slots__ = ("_action", "_burst", "_checked", "_left", "_limit", "_per_second")

    def __init__(
        self, action: ConnectionAction | AddressAction, limit: int, burst: int, period_s: int = 1
    ) -> None:
        self._action = action
        self._limit = limit
        self._per_second = limit / period_s
        self._burst = burst
        self._left = float(burst)
        self._checked = time.monotonic()

    def spend(self, cost: int = 1) -> None:
        """Raises `Refused` if nothing is left. What costs more than is left runs up a debt."""
        self.check()
        self._left -= cost

    def check(self) -> None:
        now = time.monotonic()
        self._left = min(self._left + (now - self._checked) * self._per_second, self._burst)
        self._checked = now
        if self._left < 1:
            raise refusal(Code.RATE_LIMITED, f"too_fast.{self._action}", limit=self._limit)

    def charge(self, cost: int = 1) -> None:
        """The count may go below zero, so that actions checked at the same moment all pay."""
        self._left -= cost


class BucketPerAddress:
    """`per_minute` of an action, all of which may come at once. With None there is no limit."""

    def __init__(self, action: AddressAction, per_minute: int | None) -> None:
        self._per_minute = per_minute
        self._action = action
        self._buckets: OrderedDict[str, TokenBucket] = OrderedDict()

    def spend(self, address: str, cost: int = 1) -> None:
        if cost and (bucket := self.of(address)):
            bucket.spend(cost)

    @contextlib.contextmanager
    def spent_unless_refused(self, address: str) -> Iterator[None]:
        self.spend(address)
        try:
            yield
        except Refused:
            if bucket := self.of(address):
                bucket.charge(-1)
            raise

    def of(self, address: str) -> TokenBucket | None:
        if (rate := self._per_minute) is None:
            return None
        bucket = self._buckets.pop(address, None) or TokenBucket(self._action, rate, rate, 60)
        self._buckets[address] = bucket
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            self._buckets.popitem(last=False)
        return bucket
