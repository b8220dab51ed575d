"""The one order of results, for races, challenges and the daily's board."""

from bisect import bisect_left
from collections.abc import Sequence

from msgspec import Struct

# Above any time, hints included, so that one number can hold a count and then a time.
BEYOND_ANY_TIME = 2**36

_MORE_THAN_ANY_GOAL = 1000


class Result(Struct, frozen=True, omit_defaults=True):
    """How far a racer has got. The status stays `playing` for one who ran out of time.

    The last four fields are as in a `Standing`.
    """

    status: str = "playing"
    progress: int = 0
    progress_ms: int | None = None
    time_ms: int | None = None
    hints: int = 0
    undos: int = 0
    removed: bool = False
    projected: bool = False
    can_finish: bool = False
    head_start_ms: int = 0


def sort_key(result: Result) -> int:
    """Lower is better: winners by time, then the rest by best progress, the earlier first.

    A head start comes off a winner's time. Whoever was removed in mid-game comes after all the
    others. Daily boards store this number.
    """
    if result.time_ms is not None:
        return result.time_ms - result.head_start_ms
    short_by = _MORE_THAN_ANY_GOAL * (1 + result.removed) - result.progress
    return short_by * BEYOND_ANY_TIME + (result.progress_ms or 0)


def ranks(results: Sequence[Result]) -> list[int]:
    """The place of each result. Ties go 1, 1, 3."""
    sort_keys = list(map(sort_key, results))
    ordered = sorted(sort_keys)
    return [bisect_left(ordered, key) + 1 for key in sort_keys]
