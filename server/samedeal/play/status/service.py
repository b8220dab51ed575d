"""The site at a glance. Each method walks through the whole store, so only the host calls them."""

import asyncio

from samedeal.batches import batches
from samedeal.model.clubs import StoredClub
from samedeal.model.rooms import StoredRoom
from samedeal.model.status import Status
from samedeal.play.status.roll import Roll
from samedeal.store import Store

_AT_ONCE = 50


class Overview:
    def __init__(self, store: Store, roll: Roll) -> None:
        self._store = store
        self._roll = roll

    async def status(self) -> Status:
        store, answers = self._store, await self._roll.call()
        online = await store.players.names(player for players in answers for player in players)
        return Status(
            workers=len(answers),
            online=sorted(online.values(), key=str.casefold),
            rooms=await self.rooms(),
            games_today=await store.careers.counted_today(),
            memory=await store.status.memory(),
            pending=sorted({item._replace(subscriber="") for item in await store.pending.due()}),
            all_packed=await store.packing.is_all_packed(),
            reports=len(await store.reports.read()),
            now_ms=await store.link.now_ms(),
        )

    async def rooms(self) -> list[StoredRoom]:
        """Those that have members, the busiest first, and then the latest."""
        found: list[StoredRoom | None] = []
        for codes in batches(await self._store.status.ids("room"), _AT_ONCE):
            found += await asyncio.gather(*map(self._store.rooms.read, codes))
        rooms = (room for room in found if room and room.roster.members)
        return sorted(rooms, key=lambda room: (len(room.online), room.used_ms), reverse=True)

    async def clubs(self) -> list[tuple[StoredClub, str]]:
        """The largest first, each with its owner's name."""
        found: list[StoredClub | None] = []
        for ids in batches(await self._store.status.ids("club"), _AT_ONCE):
            found += await asyncio.gather(*map(self._store.clubs.read, ids))
        clubs = sorted(filter(None, found), key=lambda club: (-len(club.members), club.name))
        owners = await self._store.players.names(club.owner for club in clubs)
        return [(club, owners.get(club.owner, "")) for club in clubs]
