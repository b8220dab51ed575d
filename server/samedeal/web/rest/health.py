"""For balancers and supervisors."""

from samedeal.web.rest.endpoint import Call, Endpoints
from samedeal_protocol.resources import Health

endpoints = Endpoints()


@endpoints.on("GET", "/healthz", waits=True)
async def check_alive(_: Call) -> Health:
    """Whether the process lives."""
    return Health("alive")


@endpoints.on("GET", "/readyz", waits=True)
async def check_ready(call: Call) -> Health:
    """Whether games can be played. 503 while Redis is away or full."""
    await call.play.link.ping()
    return Health("ready")
