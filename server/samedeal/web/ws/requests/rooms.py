"""Requests about rooms and their races."""

from samedeal.play.rooms.codes import read_code
from samedeal.web.ws.player_connection import PlayerConnection
from samedeal.web.ws.requests import Handlers
from samedeal_protocol import requests as r
from samedeal_protocol.messages import Chart, HeadStarts, Ok, Players

handlers = Handlers()


@handlers.add
async def create(conn: PlayerConnection, request: r.RoomCreate) -> Ok:
    conn.limits.rooms.spend(conn.visitor)
    return _followed(conn, await conn.play.rooms.create(conn.caller, request))


@handlers.add
async def join(conn: PlayerConnection, request: r.RoomJoin) -> Ok:
    return _followed(conn, await conn.play.rooms.join(conn.caller, request.room))


@handlers.add
async def resume(conn: PlayerConnection, request: r.RoomResume) -> Ok:
    return _followed(conn, await conn.play.rooms.resume(conn.caller, request.room))


@handlers.add
async def quick(conn: PlayerConnection, request: r.Quick) -> Ok:
    conn.limits.rooms.spend(conn.visitor)
    conn.spend_a_game()
    code = await conn.play.matchmaking.seat(conn.caller, request.game, request.key)
    conn.play.crowd.note(conn.caller.id)
    return _followed(conn, code)


@handlers.add
async def watch(conn: PlayerConnection, request: r.RoomWatch) -> Ok:
    room = await conn.play.rooms.admit_watcher(conn.caller, request.room, conn.check_space_to_watch)
    # Others may have come meanwhile.
    conn.check_space_to_watch(room)
    conn.follow(room.code, watcher=True)
    return Ok(room=room.code)


@handlers.add
async def leave(conn: PlayerConnection, request: r.RoomLeave) -> Ok:
    return _unfollowed(conn, await conn.play.rooms.leave(conn.caller, request.room))


@handlers.add
async def unwatch(conn: PlayerConnection, request: r.RoomUnwatch) -> Ok:
    return _unfollowed(conn, read_code(request.room))


@handlers.add
async def start(conn: PlayerConnection, request: r.RoomStart) -> None:
    conn.spend_a_game()
    await conn.play.rooms.start(conn.caller, request.room, request.race)


@handlers.add
async def end(conn: PlayerConnection, request: r.RoomEnd) -> None:
    await conn.play.rooms.end(conn.caller, request.room, request.race)


@handlers.add
async def configure(conn: PlayerConnection, request: r.RoomConfigure) -> None:
    await conn.play.rooms.configure(conn.caller, request)


@handlers.add
async def set_ready(conn: PlayerConnection, request: r.RoomReady) -> None:
    await conn.play.rooms.set_ready(conn.caller, request.room, request.ready)


@handlers.add
async def lock(conn: PlayerConnection, request: r.RoomLock) -> None:
    await conn.play.rooms.lock(conn.caller, request.room, request.locked)


@handlers.add
async def add_bot(conn: PlayerConnection, request: r.RoomAddBot) -> None:
    await conn.play.rooms.add_bot(conn.caller, request)


@handlers.add
async def kick(conn: PlayerConnection, request: r.RoomKick) -> None:
    await conn.play.rooms.kick(conn.caller, request.room, request.player)


@handlers.add
async def list_removed(conn: PlayerConnection, request: r.RoomListRemoved) -> Players:
    return Players(await conn.play.rooms.removed(conn.caller, request.room))


@handlers.add
async def let_back(conn: PlayerConnection, request: r.RoomLetBack) -> None:
    await conn.play.rooms.let_back(conn.caller, request.room, request.player)


@handlers.add
async def hand_over(conn: PlayerConnection, request: r.RoomHandOver) -> None:
    await conn.play.rooms.hand_over(conn.caller, request.room, request.player)


@handlers.add
async def sit_out(conn: PlayerConnection, request: r.RoomSitOut) -> None:
    await conn.play.rooms.sit_out(conn.caller, request.room, request.out)


@handlers.add
async def head_start(conn: PlayerConnection, request: r.RoomHeadStart) -> None:
    await conn.play.allowances.give(conn.caller, request.room, request.player, request.seconds)


@handlers.add
async def even_out(conn: PlayerConnection, request: r.RoomEvenOut) -> HeadStarts:
    conn.spend("own_games")
    return await conn.play.allowances.suggest(conn.caller, request.room)


@handlers.add
async def begin_series(conn: PlayerConnection, request: r.RoomSeries) -> None:
    conn.spend_a_game()
    await conn.play.series_hosting.begin(conn.caller, request)


@handlers.add
async def end_series(conn: PlayerConnection, request: r.RoomEndSeries) -> None:
    await conn.play.series_hosting.end(conn.caller, request.room, request.series)


@handlers.add
async def react(conn: PlayerConnection, request: r.RoomReact) -> None:
    conn.spend("reactions")
    await conn.play.rooms.react(conn.caller, request.room, request.emote)


@handlers.add
async def chart(conn: PlayerConnection, request: r.RoomChart) -> Chart:
    return await conn.play.rooms.chart(conn.caller, request.room)


def _followed(conn: PlayerConnection, code: str) -> Ok:
    conn.follow(code)
    return Ok(room=code)


def _unfollowed(conn: PlayerConnection, code: str) -> Ok:
    conn.unfollow(code)
    return Ok(room=code)
