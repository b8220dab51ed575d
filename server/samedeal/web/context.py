"""What all of a worker's routes and connections share."""

from dataclasses import dataclass

from aiohttp import web

from samedeal.play.players.identity import Caller
from samedeal.play.services import Play
from samedeal.web.assets import Assets
from samedeal.web.capacity import Capacity
from samedeal.web.edge.address import Address
from samedeal.web.edge.credentials import bearer_token, cookie_token, invite_cookie
from samedeal.web.edge.limits import Limits
from samedeal.web.edge.proxies import Proxies
from samedeal.web.group_commit import GroupCommit
from samedeal.web.meter import Meter
from samedeal.words import refusal
from samedeal_protocol import Code, Refused


@dataclass(frozen=True, slots=True)
class Context:
    play: Play
    address: Address
    limits: Limits
    proxies: Proxies
    meter: Meter
    capacity: Capacity
    group_commit: GroupCommit
    assets: Assets

    async def player(self, request: web.Request) -> Caller:
        """Raises `Refused` unless the request has a player's token or cookie."""
        token = bearer_token(request)
        return await self.play.players.identify(cookie_token(request) if token is None else token)

    async def player_if_any(self, request: web.Request) -> Caller | None:
        """A wrong token is refused, but a cookie that has outlived its player counts as none."""
        try:
            return await self.player(request)
        except Refused as error:
            if error.code != Code.UNAUTHORIZED or bearer_token(request) is not None:
                raise
            return None

    async def pay_to_read(self, visitor: str, table_id: str) -> int:
        """Charges for a table's log by its length, and returns that. Raises `Refused`."""
        moves = await self.play.tables.length(table_id)
        self.limits.spend_on_reading(visitor, moves)
        return moves

    async def admits(self, request: web.Request, invite: str | None = None) -> bool:
        """Whether a visitor who is no player may look around and become one."""
        if not self.play.settings.invite_only:
            return True
        if not (invite := invite or invite_cookie(request)):
            return False
        try:
            with self.limits.guess(self.proxies.visitor(request)):
                await self.play.admission.check(invite)
        except Refused as error:
            if error.code != Code.NOT_FOUND:
                raise
            return False
        return True

    async def check_admitted(self, request: web.Request, invite: str | None = None) -> None:
        if not await self.admits(request, invite):
            raise refusal(Code.FORBIDDEN, "site_private")
