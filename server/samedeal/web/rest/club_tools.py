"""A club's room and its webhook. Only our own web client uses these routes."""

import msgspec

from samedeal.model.webhooks import Service, WebhookState
from samedeal.play.players.identity import Caller
from samedeal.web.pages.language import language_of
from samedeal.web.rest.endpoint import Call, Endpoints

endpoints = Endpoints()


class _Race(msgspec.Struct, frozen=True):
    game: str


class _NewWebhook(msgspec.Struct, frozen=True):
    url: str
    service: Service


@endpoints.on("GET", "/site/club-game/{club}")
async def read_club_game(call: Call, caller: Caller, club: str) -> dict[str, str | None]:
    return {"game": await call.play.leaderboards.busiest_game(caller, club)}


@endpoints.on("GET", "/site/club-room/{club}")
async def read_club_room(call: Call, caller: Caller, club: str) -> dict[str, str | None]:
    room = await call.play.club_rooms.open_to(caller, await call.play.clubs.as_member(caller, club))
    return {"room": room.code if room else None}


@endpoints.on("POST", "/site/club-room/{club}")
async def race_club(call: Call, caller: Caller, club: str, body: _Race) -> dict[str, str]:
    call.context.limits.rooms.spend(call.visitor)
    return {"room": await call.play.club_rooms.race(caller, club, body.game)}


@endpoints.on("GET", "/site/webhook/{club}")
async def read_webhook(call: Call, caller: Caller, club: str) -> WebhookState:
    return await call.play.webhooks.read(caller, club)


@endpoints.on("POST", "/site/webhook/{club}")
async def set_webhook(call: Call, caller: Caller, club: str, body: _NewWebhook) -> WebhookState:
    language, site = language_of(call.request), call.context.address.public
    return await call.play.webhooks.set(caller, club, body.url, body.service, language, site)


@endpoints.on("DELETE", "/site/webhook/{club}")
async def remove_webhook(call: Call, caller: Caller, club: str) -> WebhookState:
    return await call.play.webhooks.remove(caller, club)


@endpoints.on("POST", "/site/webhook/{club}/test", waits=True)
async def try_webhook(call: Call, caller: Caller, club: str) -> WebhookState:
    call.context.limits.webhook_tests.spend(call.visitor)
    return await call.play.webhooks.test(caller, club)
