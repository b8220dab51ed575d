"""Posting to a webhook, on a host that the site's own host has allowed."""

from collections.abc import Collection
from http import HTTPStatus
from typing import Any, NamedTuple

import aiohttp
from yarl import URL

_CONNECT_S = 5
_ANSWER_S = 10


class Failure(NamedTuple):
    """`kind` is a `Delivery.failure`. It is `passing` if another try could not post twice."""

    kind: str
    status: int | None = None
    passing: bool = False


def host_of(url: str) -> str | None:
    """As `--webhook-hosts` has it: with the port, unless that is the usual one for the scheme."""
    try:
        parts = URL(url)
        plain = parts.scheme in ("http", "https") and "@" not in parts.raw_authority
        return parts.host_port_subcomponent if plain else None
    except ValueError:
        return None


async def send(url: str, payload: dict[str, Any], hosts: Collection[str]) -> Failure | None:
    """No error gets out, since its text would hold the address. The answer's body is not read."""
    if host_of(url) not in hosts:
        return Failure("not_allowed")
    timeout = aiohttp.ClientTimeout(total=_ANSWER_S, connect=_CONNECT_S)
    try:
        async with aiohttp.request(
            "POST", url, json=payload, allow_redirects=False, timeout=timeout
        ) as response:
            status = response.status
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
        return Failure("unreachable", passing=True)
    except (aiohttp.ClientError, OSError, ValueError):
        return Failure("no_answer")
    if status < HTTPStatus.MULTIPLE_CHOICES:
        return None
    if status < HTTPStatus.BAD_REQUEST:
        return Failure("redirected", status)
    busy = status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR
    return Failure("refused", status, passing=busy)
