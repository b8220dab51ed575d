"""Finds the handler of a request, and applies the limits that every request shares."""

from samedeal.web.ws.player_connection import PlayerConnection
from samedeal.web.ws.requests import players, rooms, tables
from samedeal_protocol.messages import Message, Ok
from samedeal_protocol.requests import ChallengePlay, Request

_HANDLERS = players.handlers | rooms.handlers | tables.handlers


async def answer(connection: PlayerConnection, request: Request) -> Message:
    """For all but hellos and taps. Raises `Refused` or `StoreUnavailable` if there is no answer."""
    connection.spend("messages")
    handle = _HANDLERS[type(request)]
    if await _could_be_a_guess(connection, request):
        with connection.limits.guess(connection.visitor):
            return await handle(connection, request) or Ok()
    return await handle(connection, request) or Ok()


async def _could_be_a_guess(connection: PlayerConnection, request: Request) -> bool:
    """Whoever a room knows is let through, or one prankster could lock out a whole office."""
    code = getattr(request, "room", None)
    if code is None or connection.follows(code):
        return isinstance(request, ChallengePlay)
    if not connection.limits.out_of_guesses(connection.visitor):
        return True
    return not await connection.play.rooms.knows(code, connection.caller)
