"""Requests about the player and the server's clock."""

from samedeal.web.ws.player_connection import PlayerConnection
from samedeal.web.ws.requests import Handlers
from samedeal_protocol import requests as r
from samedeal_protocol.messages import Look, Pong, Welcome

handlers = Handlers()


@handlers.add
async def ping(conn: PlayerConnection, request: r.Ping) -> Pong:
    return Pong(await conn.play.link.now_ms())


@handlers.add
async def rename(conn: PlayerConnection, request: r.Rename) -> Welcome:
    conn.caller = await conn.play.players.rename(conn.caller, request.name)
    return await _welcome(conn)


@handlers.add
async def choose_look(conn: PlayerConnection, request: r.ChooseLook) -> Welcome:
    look = Look(request.colour, request.emblem)
    conn.caller = await conn.play.players.choose_look(conn.caller, look)
    return await _welcome(conn)


async def _welcome(conn: PlayerConnection) -> Welcome:
    return Welcome(conn.caller.public, await conn.play.link.now_ms(), conn.caller.look)
