"""The room that a club races in. Its members find it without a link."""

from samedeal.model.clubs import ClubRoom, StoredClub
from samedeal.model.rooms import StoredRoom
from samedeal.play.clubs.service import Clubs
from samedeal.play.players.identity import Caller
from samedeal.play.rooms.roster import member
from samedeal.play.rooms.service import Rooms
from samedeal.store import Store
from samedeal_protocol.requests import RoomCreate

# Long enough for whoever opened it to go to a chat and tell the others.
_EMPTY_FOR_MS = 3 * 60_000


class ClubRooms:
    def __init__(self, store: Store, clubs: Clubs, rooms: Rooms) -> None:
        self._store = store
        self._clubs = clubs
        self._rooms = rooms

    async def race(self, caller: Caller, club_id: str, game: str) -> str:
        """The code of the club's room, which is opened for this game if there is none to join.

        Raises `Refused` for a bad game, or a club that is not the caller's.
        """
        club = await self._clubs.as_member(caller, club_id)
        if room := await self.open_to(caller, club):
            return room.code
        # The same for a second tap or tab, which so makes no second room.
        key = f"{club.id}:{club.room}"
        code = await self._rooms.create(caller, RoomCreate(game, key=key))
        opened = ClubRoom(code, await self._store.link.now_ms())
        chosen = await self._clubs.move_to_room(club, opened)
        if chosen.code != code:
            await self._rooms.leave(caller, code)
        return chosen.code

    async def open_to(self, caller: Caller, club: StoredClub) -> StoredRoom | None:
        """The club's room, if it is in use and would let the caller in."""
        room = await self._store.rooms.read(club.room.code) if club.room else None
        if room is None or club.room is None or not room.roster.members:
            return None
        if member(room, caller.id) is None and (
            room.roster.locked or caller.id in room.roster.banned
        ):
            return None
        used_ms = max(club.room.opened_ms, room.used_ms)
        return room if room.online or room.now_ms - used_ms < _EMPTY_FOR_MS else None
