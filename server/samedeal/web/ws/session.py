"""One connection's conversation: requests are answered one at a time, in order."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp import WSCloseCode
from msgspec.structs import replace

from samedeal.play.players.identity import claimed_id
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.web.context import Context
from samedeal.web.failures import as_refusal
from samedeal.web.ws.dispatch import answer
from samedeal.web.ws.outbox import Outbox
from samedeal.web.ws.player_connection import PlayerConnection
from samedeal.web.ws.requests.tables import current_table, tap
from samedeal.words import refusal
from samedeal_protocol import BadFrame, Code, Refused, decode_request, encode
from samedeal_protocol.messages import Error, Message, Welcome
from samedeal_protocol.requests import Hello, Request, Tap

_RETRY_S = 0.5


class Session:
    """Rooms reach it as a `Follower`, and the token watch as a `SignedIn`."""

    def __init__(self, context: Context, outbox: Outbox, visitor: str, cookie: str | None) -> None:
        self._context = context
        self._outbox = outbox
        self._visitor = visitor
        self._token = cookie
        self._connection: PlayerConnection | None = None
        self._turn = asyncio.Lock()
        self._background: set[asyncio.Task[None]] = set()
        self.player_id = ""

    @property
    def greeted(self) -> bool:
        return self._connection is not None

    async def receive(self, frame: bytes) -> None:
        meter = self._context.meter
        try:
            request = decode_request(frame)
        except BadFrame as error:
            self.refuse(error.id, refusal(Code.BAD_REQUEST, "bad_frame", detail=str(error)))
            meter.request("unreadable", Code.BAD_REQUEST)
            return
        async with self._turn:
            try:
                if type(request) is Tap and self._connection:
                    began = time.perf_counter()
                    if released := self._context.group_commit.join(began):
                        await released
                    self._outbox.send(encode(await tap(self._connection, request)))
                    meter.tap(time.perf_counter() - began)
                else:
                    self._outbox.send(encode(replace(await self._answer(request), id=request.id)))
                    meter.request(request.__struct_config__.tag, "ok")
            except Exception as error:
                refused = as_refusal(error)
                self.refuse(request.id, refused)
                meter.request(request.__struct_config__.tag, refused.code)

    def refuse(self, request_id: int | None, refused: Refused) -> None:
        error = Error(refused.code, refused.message, refused.reason, refused.params, id=request_id)
        self.send_frame(encode(error))

    def send_frame(self, frame: bytes) -> None:
        self._outbox.send(frame)

    def send_table(self, table_id: str, only_if: str | None = None) -> None:
        self._start_in_turn(partial(self._send_table, table_id, only_if))

    def check_again(self) -> None:
        self._start_in_turn(self._check_token)

    def end(self, ago_s: float) -> None:
        """`ago_s` is how long the connection had been dead before that was noticed."""
        for task in self._background:
            task.cancel()
        self._context.play.token_watch.remove(self.player_id, self)
        if self._connection:
            self._connection.end(ago_s)
            # They refer to each other, and would wait for the garbage collector.
            self._connection = None

    async def _answer(self, request: Request) -> Message:
        if isinstance(request, Hello):
            return await self._greet(request)
        if self._connection is None:
            raise refusal(Code.UNAUTHORIZED, "hello_first")
        return await answer(self._connection, request)

    async def _greet(self, hello: Hello) -> Welcome:
        if self._connection:
            raise refusal(Code.BAD_REQUEST, "hello_twice")
        play = self._context.play
        self._context.limits.requests.spend(self._visitor)
        token = self._token if hello.token is None else hello.token
        # Watch the token before checking it, or a sign-out just after the check would be missed.
        play.token_watch.remove(self.player_id, self)
        self.player_id = claimed_id(token or "")
        play.token_watch.add(self.player_id, self)
        caller = await play.players.identify(token)
        welcome = Welcome(caller.public, await play.link.now_ms(), caller.look)
        self._token = token
        self._connection = PlayerConnection(self._context, caller, self._visitor, self)
        return welcome

    def _start_in_turn(self, work: Callable[[PlayerConnection], Awaitable[None]]) -> None:
        task = asyncio.create_task(self._run_in_turn(work))
        self._background.add(task)
        task.add_done_callback(self._background.discard)

    async def _run_in_turn(self, work: Callable[[PlayerConnection], Awaitable[None]]) -> None:
        while True:
            try:
                # In turn with taps, or an older table could overtake a newer diff.
                async with self._turn:
                    if self._connection:
                        await work(self._connection)
                return
            except StoreUnavailable:
                await asyncio.sleep(_RETRY_S)

    async def _send_table(
        self, table_id: str, only_if: str | None, connection: PlayerConnection
    ) -> None:
        # A table that is gone was erased with its player, whose connection is about to close.
        with contextlib.suppress(Refused):
            table = await current_table(connection, table_id)
            if only_if in (None, table.status):
                self.send_frame(encode(table))

    async def _check_token(self, connection: PlayerConnection) -> None:
        try:
            connection.caller = await self._context.play.players.identify(self._token)
        except Refused:
            connection.end()
            self._connection = None
            await self._outbox.close(WSCloseCode.POLICY_VIOLATION, "This device is signed out.")
