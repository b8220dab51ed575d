"""JSON routes, declared by their functions' signatures. The OpenAPI document reads the same.

After `call`, a function may take `caller`, `body`, `query` and the parts of its path. A `caller`
that may be None lets visitors in. One without a `caller` is open even on an invite-only site.
One that is declared with a `sheet` also answers ``?format=csv``.

An address's requests are answered a few at a time, so that a flood from it delays only itself. One
that `waits` for something other than the store stands outside that line.
"""

import asyncio
import inspect
import typing
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import msgspec
from aiohttp import hdrs, web

from samedeal.play.players.identity import Caller
from samedeal.play.services import Play
from samedeal.web.context import Context
from samedeal.web.rest.sheets import Sheet
from samedeal.words import refusal
from samedeal_protocol import Code

_BODY_WITHIN_S = 10
_WORTH_COMPRESSING = 2000

_Handler = TypeVar("_Handler", bound=Callable[..., Awaitable[object]])


@dataclass(frozen=True, slots=True)
class Call:
    """`visitor` is the address that limits count against."""

    context: Context
    request: web.Request
    response: web.Response
    visitor: str

    @property
    def play(self) -> Play:
        return self.context.play

    def asker(self, caller: Caller | None) -> str:
        """Whose share of the search processes is used."""
        return caller.id if caller else self.visitor


@dataclass(frozen=True, slots=True)
class Endpoint:
    method: str
    path: str
    status: int
    handler: Callable[..., Awaitable[object]]
    types: dict[str, Any]
    sheet: Callable[[Any], Sheet] | None
    waits: bool

    @property
    def summary(self) -> str:
        return " ".join((inspect.getdoc(self.handler) or "").split())

    @property
    def needs_player(self) -> bool:
        return self.types.get("caller") is Caller

    def route(self, context: Context) -> web.RouteDef:
        return web.route(self.method, self.path, partial(self._serve, context))

    async def _serve(self, context: Context, request: web.Request) -> web.Response:
        call = Call(context, request, web.Response(), context.proxies.visitor(request))
        arguments = await self._arguments(call)
        async with nullcontext() if self.waits else context.limits.turns.at(call.visitor):
            reply = await self.handler(call, **request.match_info, **arguments)
        call.response.set_status(self.status)
        if self.sheet and request.query.get("format") == "csv":
            sheet = self.sheet(reply)
            disposition = f'attachment; filename="samedeal-{sheet.name}.csv"'
            call.response.headers[hdrs.CONTENT_DISPOSITION] = disposition
            _fill(call.response, sheet.encoded(), "text/csv; charset=utf-8; header=present")
        elif reply is not None:
            _fill(call.response, msgspec.json.encode(reply), "application/json")
        return call.response

    async def _arguments(self, call: Call) -> dict[str, object]:
        context, request = call.context, call.request
        arguments: dict[str, object] = {}
        if self.needs_player:
            arguments["caller"] = await context.player(request)
        elif "caller" in self.types:
            arguments["caller"] = await context.player_if_any(request)
            if arguments["caller"] is None:
                await context.check_admitted(request)
        if "query" in self.types:
            arguments["query"] = _query(request, self.types["query"])
        if "body" in self.types:
            arguments["body"] = await _body(request, self.types["body"])
        return arguments


class Endpoints(list[Endpoint]):
    def on(
        self,
        method: str,
        path: str,
        status: int = 200,
        sheet: Callable[[Any], Sheet] | None = None,
        waits: bool = False,
    ) -> Callable[[_Handler], _Handler]:
        def declare(handler: _Handler) -> _Handler:
            self.append(
                Endpoint(
                    method, path, status, handler, typing.get_type_hints(handler), sheet, waits
                )
            )
            return handler

        return declare


def _fill(response: web.Response, body: bytes, content_type: str) -> None:
    response.body = body
    response.headers[hdrs.CONTENT_TYPE] = content_type
    if len(body) > _WORTH_COMPRESSING:
        response.enable_compression()


def _query(request: web.Request, shape: type) -> object:
    try:
        return msgspec.convert(dict(request.query), shape, strict=False)
    except ValueError as error:
        cause = str(error).replace("$.", "")
        raise refusal(Code.BAD_REQUEST, "bad_query", detail=cause[:200]) from error


async def _body(request: web.Request, shape: type[msgspec.Struct]) -> object:
    try:
        async with asyncio.timeout(_BODY_WITHIN_S):
            return msgspec.json.decode(await request.read(), type=shape)
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except (ValueError, RecursionError) as error:
        wanted = ", ".join(f"`{name}`" for name in shape.__struct_fields__)
        raise refusal(
            Code.BAD_REQUEST, "bad_body", fields=wanted, detail=str(error)[:200]
        ) from error
