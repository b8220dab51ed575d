"""The routes under ``/site``, which only our own web client uses."""

import io
from urllib.parse import urlsplit

import msgspec
import segno
from msgspec.structs import replace

from samedeal.play.accounts.under_way import Pursuit
from samedeal.play.deals.choosing import is_proven_lost
from samedeal.play.players.identity import Caller
from samedeal.play.rooms.roster import check_member, check_open
from samedeal.web.middleware import is_own_origin
from samedeal.web.pages.previews import host_name
from samedeal.web.rest.endpoint import Call, Endpoints
from samedeal.words import refusal
from samedeal_protocol import Code
from samedeal_protocol.messages import Player
from samedeal_protocol.resources import RaceResults, SigningIn

_LONGEST_LINK = 300

endpoints = Endpoints()


class _Link(msgspec.Struct):
    link: str


class _Seed(msgspec.Struct):
    game: str
    seed: str


@endpoints.on("GET", "/site/host/{room}")
async def read_host(call: Call, room: str) -> dict[str, str | None]:
    """For a newcomer, so it is refused if the room would not let one in."""
    with call.context.limits.guess(call.visitor):
        found = await call.play.rooms.find(room)
    check_open(found.roster, call.play.settings.max_room_size)
    return {"host": host_name(found)}


@endpoints.on("GET", "/site/races/{room}")
async def read_races_of_room(call: Call, caller: Caller, room: str) -> list[RaceResults]:
    """For a member. Each has only those who came first."""
    with call.context.limits.guess(call.visitor):
        found = await call.play.rooms.find(room)
    check_member(found, caller)
    past = call.play.past_races
    return [
        replace(race, standings=tuple(row for row in race.standings if row.rank == 1))
        for race in await past.results(await past.of_room(found))
    ]


@endpoints.on("GET", "/site/playing")
async def count_playing(call: Call, caller: Caller | None) -> dict[str, int]:
    return {"others": await call.play.crowd.others_playing(caller)}


@endpoints.on("GET", "/site/under-way")
async def read_under_way(call: Call, caller: Caller) -> list[Pursuit]:
    return await call.play.under_way.of(caller)


@endpoints.on("POST", "/site/seed", waits=True)
async def check_seed(call: Call, caller: Caller, body: _Seed) -> dict[str, bool]:
    with call.context.limits.reviews.spent_unless_refused(call.visitor):
        return {"lost": await is_proven_lost(call.play.searches, caller.id, body.game, body.seed)}


@endpoints.on("POST", "/site/whose")
async def read_code_holder(call: Call, body: SigningIn) -> Player:
    with call.context.limits.guess_secret(call.visitor):
        return await call.play.devices.holder(body.code)


@endpoints.on("POST", "/site/qr")
async def draw_link(call: Call, body: _Link) -> dict[str, str]:
    """The link is in the body because it may hold a secret, and addresses end up in logs."""
    call.context.limits.replays.spend(call.visitor)
    try:
        parts = urlsplit(body.link)
    except ValueError:
        parts = urlsplit("")
    origin = f"{parts.scheme}://{parts.netloc}"
    if len(body.link) > _LONGEST_LINK or not is_own_origin(
        origin, call.request, call.context.address
    ):
        raise refusal(Code.BAD_REQUEST, "foreign_link")
    picture = io.BytesIO()
    segno.make_qr(body.link, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return {"svg": picture.getvalue().decode()}


@endpoints.on("GET", "/site/replay/{table}", waits=True)
async def read_replay(call: Call, caller: Caller | None, table: str) -> msgspec.Raw:
    await call.context.pay_to_read(call.visitor, table)
    with call.context.limits.replays.spent_unless_refused(call.visitor):
        return msgspec.Raw(await call.play.replays.replay(caller, call.asker(caller), table))


@endpoints.on("GET", "/site/review/{table}", waits=True)
async def read_review(call: Call, caller: Caller | None, table: str) -> msgspec.Raw:
    await call.context.pay_to_read(call.visitor, table)
    with call.context.limits.reviews.spent_unless_refused(call.visitor):
        return msgspec.Raw(await call.play.replays.review(caller, call.asker(caller), table))
