"""What a client is told when a request fails, on the socket and over HTTP alike."""

import structlog

from samedeal.store.redis.errors import is_passing
from samedeal.words import refusal
from samedeal_protocol import Code, Refused


def as_refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if is_passing(error):
        structlog.get_logger().warning("Redis is unavailable", cause=str(error))
        return refusal(Code.UNAVAILABLE, "store_unavailable")
    structlog.get_logger().error("request failed", exc_info=error)
    return refusal(Code.INTERNAL, "internal")
