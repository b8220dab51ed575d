"""Becoming a player, and one's own profile, devices and data."""

from aiohttp import hdrs

from samedeal.play.players.identity import Caller
from samedeal.web.edge.credentials import clear_cookie, set_cookie
from samedeal.web.rest.endpoint import Call, Endpoints
from samedeal_protocol import NewPlayer
from samedeal_protocol.messages import Player
from samedeal_protocol.resources import Export, Joining, Naming, Profile, SignInCode, SigningIn

endpoints = Endpoints()


@endpoints.on("POST", "/api/v1/players", 201)
async def create_player(call: Call, body: Joining) -> NewPlayer:
    """Make a player. Also sets the cookie."""
    call.context.limits.players.spend(call.visitor)
    await call.context.check_admitted(call.request, body.invite)
    made = await call.play.players.create(body.name)
    set_cookie(call.request, call.response, made.token)
    return made


@endpoints.on("POST", "/api/v1/sessions", 201)
async def sign_in(call: Call, body: SigningIn) -> NewPlayer:
    """Get a token of one's own for this device, with a link's or a recovery code."""
    with call.context.limits.guess_secret(call.visitor):
        signed_in = await call.play.devices.sign_in(body.code)
    set_cookie(call.request, call.response, signed_in.token)
    return signed_in


@endpoints.on("GET", "/api/v1/me")
async def read_profile(call: Call, caller: Caller) -> Profile:
    """One's own figures and latest games."""
    return await call.play.profiles.read(caller)


@endpoints.on("PATCH", "/api/v1/me")
async def rename(call: Call, caller: Caller, body: Naming) -> Player:
    """Change one's name."""
    return (await call.play.players.rename(caller, body.name)).public


@endpoints.on("DELETE", "/api/v1/me", 204)
async def erase(call: Call, caller: Caller) -> None:
    """Sign out every device for good. The name, games and places go within seconds."""
    await call.play.players.erase(caller)
    clear_cookie(call.response)


@endpoints.on("GET", "/api/v1/me/export", waits=True)
async def export(call: Call, caller: Caller) -> Export:
    """Download all of one's data."""
    call.context.limits.reviews.spend(call.visitor)
    call.context.limits.spend_on_reading(call.visitor, games=await call.play.profiles.size(caller))
    call.response.headers[hdrs.CONTENT_DISPOSITION] = 'attachment; filename="samedeal.json"'
    return await call.play.profiles.export(caller)


@endpoints.on("POST", "/api/v1/me/link-code", 201)
async def make_link_code(call: Call, caller: Caller) -> SignInCode:
    """A code for another device. It works once, within ten minutes."""
    return await call.play.devices.issue(caller.id, "link")


@endpoints.on("POST", "/api/v1/me/recovery-code", 201)
async def make_recovery_code(call: Call, caller: Caller) -> SignInCode:
    """A code that works until it is replaced. It cannot be shown again."""
    return await call.play.devices.issue(caller.id, "recovery")


@endpoints.on("DELETE", "/api/v1/me/other-devices", 204)
async def sign_out_other_devices(call: Call, caller: Caller) -> None:
    """Cancel every token but this one, and every code."""
    await call.play.devices.sign_out_others(caller)
