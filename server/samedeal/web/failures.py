"""What a client is told when a request fails, on the socket and over HTTP alike."""

import functools
import time

import structlog

from samedeal.store.redis.errors import StoreFull, is_passing
from samedeal.words import refusal
from samedeal_protocol import Code, Refused

_WARN_EVERY_S = 60


def as_refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if is_passing(error):
        _warn_once(str(error), int(time.monotonic() // _WARN_EVERY_S))
        if isinstance(error, StoreFull):
            return refusal(Code.UNAVAILABLE, "store_full")
        return refusal(Code.UNAVAILABLE, "store_unavailable")
    structlog.get_logger().error("request failed", exc_info=error)
    return refusal(Code.INTERNAL, "internal")


@functools.lru_cache(maxsize=32)
def _warn_once(cause: str, period: int) -> None:
    """Every waiting player asks again each second, and the log may be on the disk that is full."""
    structlog.get_logger().warning("Redis is unavailable", cause=cause)
