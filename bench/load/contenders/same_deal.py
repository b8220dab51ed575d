"""The real `samedeal serve`, with its private Redis."""

import contextlib
import sys
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path

import aiohttp
import msgspec
import redis

from bench.load.contenders import over_http
from bench.load.crowd import Player, Room, everyone
from bench.load.processes import Server, serving
from bench.load.sockets import Script, Switchboard, TrialFailed
from samedeal_protocol import encode, requests


class Glance(msgspec.Struct):
    """The few fields that the driver needs. The decoder skips the others."""

    t: str
    seq: int | None = None
    table: str = ""
    room: str | None = None
    reason: str = ""
    message: str = ""
    progress: int | dict[str, int] = 0


glance = msgspec.msgpack.Decoder(Glance).decode


class SameDeal:
    tells_rivals = True

    def __init__(self, fsync: str, name: str = "SameDeal", module: str = "samedeal") -> None:
        self.name = name
        self._fsync = fsync
        self._module = module

    @contextlib.contextmanager
    def serving(self, folder: Path, workers: int) -> Iterator[Server]:
        flags = f"--port 0 --workers {workers} --pool-size 0 --no-rate-limits --countdown-s 0"
        command = [sys.executable, "-m", self._module, "serve", *flags.split(), "--data-dir"]
        with serving([*command, folder], workers) as server:
            if not server.redis_pids:
                raise TrialFailed("The server has no private Redis. Unset SAMEDEAL_REDIS_URL.")
            with redis.Redis(unix_socket_path=str(folder / "redis.sock")) as store:
                store.config_set("appendfsync", self._fsync)
            yield server

    def gather(self, switchboard: Switchboard, rooms: list[Room]) -> None:
        """Leaves everyone waiting in their room."""
        players = everyone(rooms)
        over_http(switchboard.port, _sign_up, players)
        switchboard.converse((each.line, _greet(switchboard, each)) for each in players)
        switchboard.converse((room[0].line, _create(room)) for room in rooms)
        switchboard.converse((each.line, _join(each)) for each in players)

    def seat(self, switchboard: Switchboard, rooms: list[Room]) -> None:
        self.gather(switchboard, rooms)
        # A host comes last, so that the others are listening when the race starts.
        in_turn = (each for room in rooms for each in reversed(room))
        switchboard.converse((each.line, _start(each)) for each in in_turn)

    def come_back(self, switchboard: Switchboard, player: Player) -> Script:
        """Ends when the player has their table again, as they left it."""
        yield from _greet(switchboard, player)
        player.line.send(encode(requests.RoomJoin(player.room)))
        table = yield from _next("table")
        if (table.table, table.seq) != (player.table, player.depth):
            raise TrialFailed(f"A player left at move {player.depth} and found {table.seq}.")

    def tap(self, player: Player, seq: int) -> bytes:
        return encode(requests.Tap(player.table, seq, player.recording.moves[seq - 1], id=seq))

    def answered(self, message: bytes) -> int | None:
        seen = glance(message)
        return seen.seq if seen.t == "diff" else None

    def progress(self, room: Room, message: bytes) -> Iterable[tuple[Player, int]]:
        risen = glance(message).progress
        if not isinstance(risen, dict):
            return ()
        return [(player, risen[player.id]) for player in room if player.id in risen]


async def _sign_up(web: aiohttp.ClientSession, player: Player) -> None:
    async with web.post("/api/v1/players", json={"name": f"Player {player.seat}"}) as response:
        made = await response.json()
    player.id, player.token = made["player"]["id"], made["token"]


def _greet(switchboard: Switchboard, player: Player) -> Script:
    yield from switchboard.dial(player.line, "/ws")
    player.line.send(encode(requests.Hello(player.token)))
    yield from _next("welcome")


def _create(room: Room) -> Script:
    host = room[0]
    host.line.send(encode(requests.RoomCreate(host.recording.game, host.recording.seed)))
    created = yield from _next("ok")
    for player in room:
        player.room = created.room or ""


def _join(player: Player) -> Script:
    player.line.send(encode(requests.RoomJoin(player.room)))
    yield from _next("ok")


def _start(player: Player) -> Script:
    if player.seat == 0:
        player.line.send(encode(requests.RoomStart(player.room)))
    player.table = (yield from _next("table")).table


def _next(kind: str) -> Generator[None, bytes, Glance]:
    while (seen := glance((yield))).t != kind:
        if seen.t == "error":
            raise TrialFailed(f"The server refused: {seen.message}")
    return seen
