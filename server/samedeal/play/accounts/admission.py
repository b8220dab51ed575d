"""Who may become a player on an invite-only site."""

import hmac
import secrets

from samedeal.play.clubs.service import Clubs
from samedeal.play.players.identity import hashed
from samedeal.play.rooms.codes import no_such_room
from samedeal.play.rooms.service import Rooms
from samedeal.store import Store
from samedeal_protocol import Refused


class Admission:
    def __init__(self, store: Store, rooms: Rooms, clubs: Clubs) -> None:
        self._store = store
        self._rooms = rooms
        self._clubs = clubs

    async def invitation(self, *, replace: bool = False) -> str:
        """The site's own invitation. Replacing it does not affect existing players."""
        fresh = secrets.token_hex(12)
        if replace:
            await self._store.invitation.replace(fresh)
        return await self._store.invitation.read(fresh)

    async def check(self, invite: str) -> None:
        """Members invite too: what lets a friend into a room, club or challenge lets them in.

        Raises:
            Refused: It is none of these, nor the site's own invitation.
        """
        if hmac.compare_digest(hashed(invite), hashed(await self.invitation())):
            return
        challenge = await self._store.challenges.read(invite)
        # One who has been banned must not come back by their own link.
        if challenge and await self._store.players.names([challenge.spec.player]):
            return
        try:
            await self._clubs.invited(None, invite)
        except Refused:
            roster = (await self._rooms.find(invite)).roster
            if roster.locked or roster.quick_ms or not roster.members:
                raise no_such_room() from None
