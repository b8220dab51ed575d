"""The few calls that are HTTP rather than socket messages."""

import asyncio
import urllib.error
import urllib.request
from typing import TypeVar

import msgspec

from samedeal_protocol.errors import Refused
from samedeal_protocol.resources import Problem

_T = TypeVar("_T")


async def call(
    url: str, path: str, reply: type[_T], *, body: object = None, token: str | None = None
) -> _T:
    """A GET below ``/api/v1``, or a POST if there is a `body`. Raises `Refused` or `OSError`."""
    request = urllib.request.Request(f"{url.rstrip('/')}/api/v1{path}")
    if body is not None:
        request.data = msgspec.json.encode(body)
        request.add_header("Content-Type", "application/json")
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    return msgspec.json.decode(await asyncio.to_thread(_send, request), type=reply)


def _send(request: urllib.request.Request) -> bytes:
    # The socket goes direct, so this does too.
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(request, timeout=30) as response:
            return bytes(response.read())
    except urllib.error.HTTPError as error:
        try:
            problem = msgspec.json.decode(error.read(), type=Problem)
        except msgspec.DecodeError:
            raise error from None
        raise Refused(problem.code, problem.message, problem.reason, problem.params) from None
