"""The aiohttp application: the socket, the REST routes, the site's files and health checks."""

import asyncio
import contextlib
import functools
from collections.abc import AsyncIterator, Callable, Coroutine

from aiohttp import web

import samedeal_web
from samedeal.play.services import Play
from samedeal.web.assets import Assets
from samedeal.web.capacity import Capacity
from samedeal.web.context import Context
from samedeal.web.edge.address import Address
from samedeal.web.edge.limits import Limits
from samedeal.web.edge.proxies import Proxies
from samedeal.web.group_commit import GroupCommit
from samedeal.web.meter import Meter
from samedeal.web.metrics import Metrics
from samedeal.web.middleware import add_security_headers, coded_errors, counted, guarded
from samedeal.web.pages.routes import Pages
from samedeal.web.rest import INTERNAL, PUBLIC, openapi
from samedeal.web.ws.sockets import Sockets

# aiohttp would keep a browser's idle connections for an hour. A proxy's own limit is usually less.
_IDLE_S = 150

_Work = Callable[[], Coroutine[None, None, None]]


def make_app(play: Play, address: Address) -> web.Application:
    settings = play.settings
    proxies, assets = Proxies(settings.trusted_proxies), Assets.load(samedeal_web.ROOT)
    meter = Meter()
    context = Context(
        play, address, Limits(settings), proxies, meter, Capacity(meter), GroupCommit(meter), assets
    )
    pages = Pages(context)
    app = web.Application(
        middlewares=[counted(context), coded_errors, guarded(context), pages.page_when_lost],
        client_max_size=settings.max_frame_bytes,
        handler_args={"keepalive_timeout": _IDLE_S},
    )
    sockets, described = Sockets(context), functools.cache(lambda: openapi.document(PUBLIC))

    async def describe(_: web.Request) -> web.Response:
        return web.json_response(described())

    app.add_routes(each.route(context) for each in (*PUBLIC, *INTERNAL))
    app.add_routes([web.get(openapi.PATH, describe), *sockets.routes(), *pages.routes()])
    app.on_response_prepare.append(add_security_headers)
    app.on_shutdown.append(sockets.close_all)
    _keep_running(app, play.run, first=play.prepare)
    if settings.metrics_token:
        metrics = Metrics(context, settings.metrics_token)
        app.add_routes(metrics.routes())
        _keep_running(app, metrics.run)
    return app


def _keep_running(app: web.Application, work: _Work, first: _Work | None = None) -> None:
    async def background(_: web.Application) -> AsyncIterator[None]:
        if first:
            await first()
        task = asyncio.create_task(work())
        yield
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task

    app.cleanup_ctx.append(background)
