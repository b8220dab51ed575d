"""REST calls that are sent again until they are answered, as a socket's requests are."""

import aiohttp

from samedeal_protocol import Refused
from tests.faults.stores import until


async def call(site, token, method, path, body=None, **query):
    """The reply, or `Refused`. A path is below ``/api/v1``, unless it starts with ``/site``."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    path = path if path.startswith("/site/") else f"/api/v1{path}"

    async def answered():
        try:
            response = await site.http(method, path, headers=headers, json=body, params=query)
        except aiohttp.ClientError:
            return None
        return response.status != 503 and response

    response = await until(answered)
    reply = await response.json() if response.status != 204 else None
    if not response.ok:
        raise Refused(**reply)
    return reply


async def get(site, token, path, **query):
    return await call(site, token, "GET", path, **query)


async def refusal_of(request):
    """The reason for which it was refused, or None."""
    try:
        await request
    except Refused as refusal:
        return refusal.reason
    return None
