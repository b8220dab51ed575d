"""An asyncio client that mirrors tables and rooms."""

import asyncio
import contextlib
import re
import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import Self, TypeVar
from urllib.parse import quote

from samedeal_protocol import requests, rest
from samedeal_protocol.errors import Code, Refused
from samedeal_protocol.link import Link
from samedeal_protocol.messages import (
    Diff,
    HeadStarts,
    Look,
    Message,
    Ok,
    Player,
    Players,
    Progress,
    Removed,
    Room,
    Table,
    Welcome,
)
from samedeal_protocol.mirror import apply_diff, apply_progress
from samedeal_protocol.resources import RaceResults, SeriesResults

_T = TypeVar("_T")
_M = TypeVar("_M", bound=Message)
_Following = type[requests.RoomJoin] | type[requests.RoomResume] | type[requests.RoomWatch]

# For each way into a room, the request that returns to it after a lost socket.
_WAY_BACK: dict[type, _Following] = {
    requests.RoomCreate: requests.RoomJoin,
    requests.RoomJoin: requests.RoomJoin,
    requests.RoomResume: requests.RoomJoin,
    requests.Quick: requests.RoomResume,
    requests.RoomWatch: requests.RoomWatch,
}
_ASK_TO_WATCH_EVERY_S = 1


class Client:
    """One player's connection. Use it with ``async with``.

    After a lost socket it reconnects, resends what went unanswered and catches up, so callers
    only notice a pause. Every request may raise `Refused`, or `ConnectionError` once the server
    has been out of reach for `patience_s`.

    Attributes:
        player: Who the token belongs to.
        look: Their colour and emblem, if they have chosen any.
        tables: The latest state of each table opened, by id.
        rooms: The latest state of each room joined or watched, by code.
    """

    player: Player
    look: Look | None

    def __init__(
        self,
        url: str,
        token: str,
        *,
        on_event: Callable[[Message], None] | None = None,
        patience_s: float = 60,
    ) -> None:
        self.tables: dict[str, Table] = {}
        self.rooms: dict[str, Room] = {}
        self._url, self._token = url, token
        socket_url = re.sub("^http", "ws", url.rstrip("/")) + "/ws"
        self._link = Link(socket_url, token, self._mirror, patience_s)
        self._on_event = on_event
        self._changed = asyncio.Event()
        self._taps_in_flight: dict[str, list[requests.Tap]] = {}
        # A room is followed from the reply to joining, which comes before its first event.
        self._followed: dict[str, _Following] = {}
        self._arriving: set[str] = set()
        self._departures = 0
        self._must_rejoin = False

    async def __aenter__(self) -> Self:
        self._running = asyncio.create_task(self._link.run())
        self._running.add_done_callback(lambda _: self._changed.set())
        try:
            await self.until(lambda: hasattr(self, "player"))
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._running.cancel()
        await asyncio.gather(self._running, return_exceptions=True)

    async def request(self, request: requests.Request) -> Message:
        """Sends any request and returns its reply."""
        if isinstance(request, requests.RoomLeave | requests.RoomUnwatch):
            return await self._depart(request)
        reply = await self._link.send(request)
        if way_back := _WAY_BACK.get(type(request)):
            self._followed[_as(Ok, reply).room or ""] = way_back
        return reply

    async def until(self, condition: Callable[[], _T | None]) -> _T:
        """Waits until `condition`, tried after every message, gives something true."""
        while not (result := condition()):
            if self._running.done():
                raise self._running.exception() or ConnectionError("The client is closed.")
            self._changed.clear()
            await self._changed.wait()
        return result

    async def choose_look(
        self, colour: int | None = None, emblem: requests.Emblem | None = None
    ) -> None:
        """Sets both, so one that is left out goes back to the default."""
        await self.request(requests.ChooseLook(colour, emblem))

    async def solo(self, game: str, seed: str | None = None) -> Table:
        return _as(Table, await self.request(requests.Solo(game, seed, key=secrets.token_hex(8))))

    async def daily(self, game: str) -> Table:
        """Starts or resumes today's one ranked attempt."""
        return _as(Table, await self.request(requests.Daily(game)))

    async def open(self, table: str) -> Table:
        return _as(Table, await self.request(requests.TableOpen(table)))

    async def pause(self, table: str, paused: bool = True) -> Table:
        """Stops or starts a solo game's clock. A tap starts it too."""
        return _as(Table, await self.request(requests.TablePause(table, paused)))

    async def create_room(
        self,
        game: str,
        *,
        seed: str | None = None,
        limit_s: int | None = None,
        pace: requests.Pace = "relaxed",
    ) -> Room:
        key = secrets.token_hex(8)
        return await self._enter(requests.RoomCreate(game, seed, limit_s, key, pace))

    async def join(self, room: str) -> Room:
        """Joins by code or by invite link."""
        return await self._enter(requests.RoomJoin(room))

    async def watch(self, room: str) -> Room:
        """Follows a room without taking a seat."""
        return await self._enter(requests.RoomWatch(room))

    async def quick(self, game: str) -> Room:
        """Takes a seat with others who want this game. The race starts by itself."""
        return await self._enter(requests.Quick(game, secrets.token_hex(8)))

    async def sit_out(self, room: str, out: bool = True) -> None:
        await self.request(requests.RoomSitOut(room, out))

    async def series(self, room: str, races: int, games: Sequence[str] | None = None) -> None:
        """Clears the tally and begins a series. Each of its races still needs `start`."""
        in_turn = None if games is None else tuple(games)
        await self.request(requests.RoomSeries(room, races, in_turn, secrets.token_hex(8)))

    async def end_series(self, room: str, series_id: str) -> None:
        """Makes the last race played the last of the series, if that is still the room's."""
        await self.request(requests.RoomEndSeries(room, series_id))

    async def race_results(self, race_id: str) -> RaceResults:
        """By a room's `race_id`, once that race has ended. This is HTTP, and is not resent."""
        return await self._get("races", race_id, RaceResults)

    async def series_results(self, series_id: str) -> SeriesResults:
        """The races that have ended, and the totals. This is HTTP, and is not resent."""
        return await self._get("series", series_id, SeriesResults)

    async def head_start(self, room: str, player: str, seconds: int) -> None:
        await self.request(requests.RoomHeadStart(room, player, seconds))

    async def even_out(self, room: str) -> dict[str, int]:
        """Suggests head starts, in seconds by player id. It sets none."""
        return _as(HeadStarts, await self.request(requests.RoomEvenOut(room))).seconds

    async def hand_over(self, room: str, player: str) -> None:
        await self.request(requests.RoomHandOver(room, player))

    async def removed(self, room: str) -> tuple[Player, ...]:
        """Those whom the host has removed, the latest first."""
        return _as(Players, await self.request(requests.RoomListRemoved(room))).players

    async def let_back(self, room: str, player: str) -> None:
        await self.request(requests.RoomLetBack(room, player))

    async def start(self, room: str) -> None:
        """Starts the first race or a rematch. Only the host may."""
        state = self.rooms[room]
        await self.request(requests.RoomStart(room, state.race + (state.phase == "results")))

    async def next_table(self, room: str) -> Table:
        """Waits until this player is racing in the room, and returns their table."""

        def racing() -> Table | None:
            seats = self._room(room).standings
            seat = next((row for row in seats if row.player.id == self.player.id), None)
            table = self.tables.get(seat.table or "") if seat else None
            return table if table and table.status == "playing" else None

        return await self.until(racing)

    async def tap(self, table: str, move: str) -> Table:
        """Plays a move on an opened table, and returns the table after it.

        Calls need not wait for each other. If one is refused, those behind it are `stale`.
        """
        queue = self._taps_in_flight.setdefault(table, [])
        tap = requests.Tap(table, (queue[-1].seq if queue else self.tables[table].seq) + 1, move)
        queue.append(tap)
        try:
            await self.request(tap)
        except Refused as refusal:
            if self._taps_in_flight.get(table) is queue:
                del self._taps_in_flight[table]
                if refusal.code in (Code.STALE, Code.GAME_OVER):
                    await self.open(table)
            raise
        finally:
            queue.remove(tap)
        return self.tables[table]

    async def hint(self, table: str) -> str | None:
        return _as(Ok, await self.request(requests.Hint(table))).move

    async def resign(self, table: str) -> Table:
        await self.request(requests.Resign(table))
        return await self.open(table)

    async def _get(self, kind: str, name: str, reply: type[_T]) -> _T:
        return await rest.call(self._url, f"/{kind}/{quote(name, '')}", reply, token=self._token)

    async def _enter(self, request: requests.Request) -> Room:
        code = _as(Ok, await self.request(request)).room or ""
        await self.until(lambda: code in self.rooms or code not in self._followed)
        return self._room(code)

    async def _depart(self, request: requests.Request) -> Message:
        self._departures += 1
        try:
            reply = await self._link.send(request)
            self._forget_room(_as(Ok, reply).room or "")
            return reply
        finally:
            self._departures -= 1
            with contextlib.suppress(ConnectionError, Refused):
                self._rejoin()

    def _room(self, code: str) -> Room:
        if code not in self.rooms:
            raise Refused(Code.FORBIDDEN, "You are not in that room.", "not_in_room")
        return self.rooms[code]

    def _mirror(self, message: Message) -> None:
        match message:
            case Welcome():
                self.player, self.look = message.player, message.look
                self._catch_up()
            case Table():
                self.tables[message.table] = message
            case Diff() if message.table in self.tables:
                self.tables[message.table] = apply_diff(self.tables[message.table], message)
            case Ok() if message.room:
                self._arriving.add(message.room)
            case Room():
                self.rooms[message.room] = message
                if message.room in self._arriving:
                    self._arriving.remove(message.room)
                    self._catch_up_with_race(message)
            case Progress() if message.room in self.rooms:
                self.rooms[message.room] = apply_progress(self.rooms[message.room], message)
            case Removed():
                self._forget_room(message.room)
        if message.id is None and self._on_event:
            self._on_event(message)
        self._changed.set()

    def _catch_up(self) -> None:
        self._must_rejoin = True
        self._rejoin()
        for table in self.tables.values():
            if table.status == "playing":
                self._reopen(table.table)

    def _catch_up_with_race(self, room: Room) -> None:
        """The server sends no table for a race that had ended by the time of joining."""
        for row in room.standings:
            table = self.tables.get(row.table or "") if row.player.id == self.player.id else None
            if table and (table.status, row.status) == ("playing", "timed_out"):
                self._reopen(table.table)

    def _reopen(self, table: str) -> None:
        self._ask_again(requests.TableOpen(table), partial(self.tables.pop, table, None))

    def _rejoin(self) -> None:
        """It waits for the reply to a departure, which it would otherwise undo."""
        if self._must_rejoin and not self._departures:
            self._must_rejoin = False
            for code, way_back in self._followed.items():
                self._ask_again(way_back(code), partial(self._forget_room, code))

    def _ask_again(self, request: requests.Request, forget: Callable[[], object]) -> None:
        def answered(reply: asyncio.Future[Message]) -> None:
            error = reply.exception()
            if isinstance(error, Refused) and error.code in (Code.FORBIDDEN, Code.NOT_FOUND):
                forget()
                self._changed.set()
            elif isinstance(error, Refused) and isinstance(request, requests.RoomWatch):
                # Our own lost socket may still hold the last place, until the server notices.
                loop = asyncio.get_running_loop()
                loop.call_later(_ASK_TO_WATCH_EVERY_S, self._watch_again, request.room)

        self._link.send(request).add_done_callback(answered)

    def _watch_again(self, code: str) -> None:
        if self._running.done() or self._followed.get(code) is not requests.RoomWatch:
            return
        if self._departures:
            self._must_rejoin = True
        else:
            self._ask_again(requests.RoomWatch(code), partial(self._forget_room, code))

    def _forget_room(self, code: str) -> None:
        self._followed.pop(code, None)
        self._arriving.discard(code)
        self.rooms.pop(code, None)


def _as(kind: type[_M], reply: Message) -> _M:
    if not isinstance(reply, kind):
        raise ConnectionError(f"Expected {kind.__name__}, but the server sent {reply!r}.")
    return reply
