"""``/ws``: the life of a socket, from the handshake to the close."""

import asyncio

from aiohttp import WSCloseCode, WSMsgType, web

from samedeal.web.context import Context
from samedeal.web.edge.credentials import cookie_token
from samedeal.web.ws.heartbeat import Heartbeat, Silence
from samedeal.web.ws.outbox import Outbox
from samedeal.web.ws.session import Session
from samedeal.words import refusal
from samedeal_protocol import SUBPROTOCOL, Code

_ENDINGS = frozenset({WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED})


class Sockets:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._heartbeat = Heartbeat(context.play.settings.intervals.heartbeat_s)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/ws", self._serve)]

    async def close_all(self, _: web.Application) -> None:
        code, reason = WSCloseCode.SERVICE_RESTART, "The server is restarting."
        await asyncio.gather(*(outbox.close(code, reason) for outbox in self._heartbeat))

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        visitor = self._context.proxies.visitor(request)
        with self._context.limits.connection(visitor):
            return await self._open(request, visitor)

    async def _open(self, request: web.Request, visitor: str) -> web.StreamResponse:
        settings = self._context.play.settings
        socket = web.WebSocketResponse(
            protocols=[SUBPROTOCOL],
            # The heartbeat has to see pongs.
            autoping=False,
            # aiohttp refuses a frame of exactly this size too.
            max_msg_size=settings.max_frame_bytes + 1,
            # Compression costs 91 KiB a connection, and the frames are tiny.
            compress=False,
        )
        transport = request.transport
        if transport is None or not _asks_for_our_protocol(request, socket):
            raise refusal(Code.BAD_REQUEST, "wrong_subprotocol", subprotocol=SUBPROTOCOL)
        await socket.prepare(request)
        # They have been sent, and would take a KiB for as long as the socket lives.
        socket.headers.clear()

        outbox = Outbox(socket, transport)
        session = Session(self._context, outbox, visitor, cookie_token(request))
        silence = self._heartbeat.add(outbox)
        self._context.meter.connections += 1
        try:
            # A task of its own is resumed without passing through every middleware.
            await asyncio.create_task(_converse(socket, outbox, session, silence, settings.hello_s))
        except TimeoutError:
            await outbox.close(WSCloseCode.POLICY_VIOLATION, "No hello came in time.")
        finally:
            self._context.meter.connections -= 1
            session.end(ago_s=self._heartbeat.remove(outbox))
            outbox.end()
        return socket


def _asks_for_our_protocol(request: web.Request, socket: web.WebSocketResponse) -> bool:
    try:
        return socket.can_prepare(request).protocol == SUBPROTOCOL
    except ValueError:
        # aiohttp cannot word its own refusal of a header that is not UTF-8.
        return False


async def _converse(
    socket: web.WebSocketResponse,
    outbox: Outbox,
    session: Session,
    silence: Silence,
    hello_s: float,
) -> None:
    async with asyncio.timeout(hello_s) as hello_deadline:
        greeted = False
        while (message := await socket.receive()).type not in _ENDINGS:
            silence.ticks = None
            if message.type is WSMsgType.BINARY:
                await session.receive(message.data)
            elif message.type is WSMsgType.PING:
                outbox.send(message.data, WSMsgType.PONG)
            elif message.type is WSMsgType.TEXT:
                session.refuse(None, refusal(Code.BAD_REQUEST, "text_frame"))
            silence.ticks = 0
            if not greeted and (greeted := session.greeted):
                hello_deadline.reschedule(None)
