"""Clubs and their links."""

from samedeal.play.players.identity import Caller
from samedeal.web.rest.endpoint import Call, Endpoints
from samedeal.web.rest.sheets import league_sheet
from samedeal_protocol.resources import (
    Club,
    ClubChange,
    Clubs,
    ClubSummary,
    League,
    LeagueMonth,
    NewClub,
)

endpoints = Endpoints()


@endpoints.on("GET", "/api/v1/clubs")
async def list_clubs(call: Call, caller: Caller) -> Clubs:
    """One's own clubs."""
    return Clubs(await call.play.clubs.of(caller))


@endpoints.on("POST", "/api/v1/clubs", 201)
async def create_club(call: Call, caller: Caller, body: NewClub) -> Club:
    """Make a club, and own it."""
    call.context.limits.clubs.spend(call.visitor)
    return await call.play.clubs.create(caller, body)


@endpoints.on("GET", "/api/v1/clubs/{club}")
async def read_club(call: Call, caller: Caller, club: str) -> Club:
    """A club, for its members."""
    return await call.play.clubs.read(caller, club)


@endpoints.on("PATCH", "/api/v1/clubs/{club}")
async def change_club(call: Call, caller: Caller, club: str, body: ClubChange) -> Club:
    """Rename a club, choose its games or its league's days, or hand it over, as its owner."""
    return await call.play.clubs.change(caller, club, body)


@endpoints.on("GET", "/api/v1/clubs/{club}/league/{game}", sheet=league_sheet)
async def read_league(
    call: Call, caller: Caller, club: str, game: str, query: LeagueMonth
) -> League:
    """A month of a club's league, for its members."""
    return await call.play.leagues.read(caller, club, game, query.month)


@endpoints.on("POST", "/api/v1/clubs/{club}/invite")
async def replace_club_link(call: Call, caller: Caller, club: str) -> Club:
    """Replace a club's link, as its owner."""
    return await call.play.clubs.replace_link(caller, club)


@endpoints.on("DELETE", "/api/v1/clubs/{club}/members/{player}", 204)
async def remove_club_member(call: Call, caller: Caller, club: str, player: str) -> None:
    """Leave a club, or remove a member as its owner."""
    await call.play.clubs.remove(caller, club, player)


@endpoints.on("GET", "/api/v1/invites/{invite}")
async def read_club_link(call: Call, caller: Caller | None, invite: str) -> ClubSummary:
    """Which club a link leads to."""
    with call.context.limits.guess_secret(call.visitor):
        return await call.play.clubs.invited(caller, invite)


@endpoints.on("POST", "/api/v1/invites/{invite}")
async def join_club(call: Call, caller: Caller, invite: str) -> Club:
    """Join a club by its link."""
    with call.context.limits.guess_secret(call.visitor):
        return await call.play.clubs.join(caller, invite)
