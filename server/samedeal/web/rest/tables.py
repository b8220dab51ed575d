"""Finished games: their records, and the challenges made from them."""

from samedeal.play.players.identity import Caller
from samedeal.web.rest.endpoint import Call, Endpoints
from samedeal.web.rest.sheets import challenge_sheet
from samedeal_protocol.resources import Challenge, ChallengePage, GameRecord, NewChallenge

endpoints = Endpoints()


@endpoints.on("GET", "/api/v1/tables/{table}/record")
async def read_record(call: Call, caller: Caller | None, table: str) -> GameRecord:
    """A game's record. 403 while it is in play, or could spoil its contest for the caller."""
    await call.context.pay_to_read(call.visitor, table)
    return await call.play.spoilers.record(caller, table)


@endpoints.on("POST", "/api/v1/challenges", 201)
async def create_challenge(call: Call, caller: Caller, body: NewChallenge) -> Challenge:
    """Challenge friends to a deal that one has played. A game makes only one challenge."""
    call.context.limits.clubs.spend(call.visitor)
    await call.context.pay_to_read(call.visitor, body.table)
    return await call.play.challenges.create(caller, body.table)


@endpoints.on("GET", "/api/v1/challenges/{challenge}", sheet=challenge_sheet)
async def read_challenge(
    call: Call, caller: Caller | None, challenge: str, query: ChallengePage
) -> Challenge:
    """A challenge's standings and ghosts."""
    with call.context.limits.guess_secret(call.visitor):
        return await call.play.challenges.read(caller, challenge, query)
