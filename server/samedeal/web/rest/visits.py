"""Whom a browser plays as, and in which language. Only our own web client uses these routes."""

from collections.abc import Mapping

import msgspec

from samedeal.play.players.identity import new_ticket
from samedeal.web.edge.address import Address
from samedeal.web.edge.credentials import (
    clear_cookie,
    cookie_token,
    language_cookie,
    set_cookie,
    set_language_cookie,
    set_ticket_cookie,
    ticket_cookie,
)
from samedeal.web.rest.endpoint import Call, Endpoints
from samedeal.words import CATALOGUE, LANGUAGES, refusal
from samedeal_protocol import Code
from samedeal_protocol.messages import Look, Player
from samedeal_protocol.resources import Naming

# The names that the server gives, in English, with the keys by which a page translates them.
_GIVEN_NAMES = {
    text: key.removeprefix("name.") for key, text in CATALOGUE.items() if key.startswith("name.")
}

endpoints = Endpoints()


class Visit(msgspec.Struct, frozen=True):
    """`signed_out` says that the browser has a cookie which no longer signs anyone in."""

    player: Player | None
    signed_out: bool
    admitted: bool
    address: Address
    assets: str
    games: tuple[str, ...]
    look: Look | None
    languages: tuple[str, ...] = LANGUAGES
    given_names: Mapping[str, str] = msgspec.field(default_factory=lambda: _GIVEN_NAMES)


class _Choice(msgspec.Struct, frozen=True):
    language: str


class _Asking(msgspec.Struct, frozen=True):
    """Only a page's first request renews the cookie, or it could undo another tab's sign-in."""

    again: bool = False


@endpoints.on("GET", "/site/visit")
async def read_visit(call: Call, query: _Asking) -> Visit:
    context, request = call.context, call.request
    caller, token = await context.player_if_any(request), cookie_token(request)
    if caller and token and not query.again:
        set_cookie(request, call.response, token)
    elif not caller and not ticket_cookie(request):
        set_ticket_cookie(request, call.response, new_ticket())
    if language_cookie(request) in LANGUAGES and not query.again:
        set_language_cookie(request, call.response, language_cookie(request))
    return Visit(
        player=caller.public if caller else None,
        signed_out=bool(token) and not caller,
        admitted=bool(caller) or await context.admits(request),
        address=context.address,
        assets=context.assets.prefix,
        games=call.play.settings.games,
        look=caller.look if caller else None,
    )


@endpoints.on("POST", "/site/language", 204)
async def choose_language(call: Call, body: _Choice) -> None:
    if body.language not in LANGUAGES:
        raise refusal(Code.BAD_REQUEST, "no_such_language")
    set_language_cookie(call.request, call.response, body.language)


@endpoints.on("POST", "/site/player")
async def become_player(call: Call, body: Naming) -> Player:
    """Makes a player only if the browser has none. Another tab may just have made one."""
    if caller := await call.context.player_if_any(call.request):
        return caller.public
    call.context.limits.players.spend(call.visitor)
    await call.context.check_admitted(call.request)
    made = await call.play.players.create(body.name, ticket_cookie(call.request))
    set_cookie(call.request, call.response, made.token)
    return made.player


@endpoints.on("DELETE", "/site/player", 204)
async def sign_out(call: Call) -> None:
    """Cancels this browser's token. The player and their other devices stay."""
    if caller := await call.context.player_if_any(call.request):
        await call.play.devices.sign_out(caller)
    clear_cookie(call.response)
