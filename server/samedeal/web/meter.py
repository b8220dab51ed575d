"""What this worker counts for ``/metrics``."""

import bisect
import time
from collections import Counter

from samedeal.model.metrics import Report

TAP_BUCKETS_S = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0)


class Meter:
    """A count's name is its metric and then its labels, none of which is ever a user's text."""

    def __init__(self) -> None:
        self.connections = 0
        self._counts: Counter[tuple[object, ...]] = Counter()
        self._taps = [0] * (len(TAP_BUCKETS_S) + 1)
        self.tap_seconds = 0.0

    @property
    def taps(self) -> int:
        return sum(self._taps)

    def request(self, kind: object, outcome: str) -> None:
        self._counts["requests", kind, outcome] += 1

    def response(self, route: str, status: int) -> None:
        self._counts["responses", route, status] += 1

    def tap(self, seconds: float) -> None:
        """A tap that was answered with a diff. It counts as a request too."""
        self._taps[bisect.bisect_left(TAP_BUCKETS_S, seconds)] += 1
        self.tap_seconds += seconds

    def report(self) -> Report:
        counts = {" ".join(map(str, name)): count for name, count in self._counts.items()}
        if taps := self.taps:
            counts["requests tap ok"] = taps
        counts |= {f"taps {bucket}": count for bucket, count in enumerate(self._taps)}
        counts["tap_microseconds"] = round(self.tap_seconds * 1e6)
        counts["cpu_microseconds"] = round(time.process_time() * 1e6)
        return Report(counts, {"workers": 1, "connections": self.connections})
