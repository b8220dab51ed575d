"""Clubs: one document each, replaced by compare-and-set, and each player's list of them."""

import asyncio

import msgspec

from samedeal.model.clubs import StoredClub
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import as_json


class ClubStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def read(self, club_id: str) -> StoredClub | None:
        found = await self._link.call("GET", keys.club(club_id)) if keys.is_id(club_id) else None
        return msgspec.json.decode(found, type=StoredClub) if found else None

    async def create(self, club: StoredClub) -> None:
        await self._link.call("SET", keys.club(club.id), as_json(club), "NX")

    async def replace(self, club: StoredClub) -> bool:
        """False if it is no longer at the revision that was read. A club of nobody is deleted."""
        changed = msgspec.structs.replace(club, revision=club.revision + 1)
        done = await self._link.run(
            "club_replace",
            [keys.club(club.id), keys.league(club.id), keys.webhook(club.id)],
            revision=club.revision,
            club=as_json(changed) if club.members else None,
        )
        return bool(done)

    async def noted(self, player_id: str) -> list[str]:
        """The player's clubs, the latest first. It may still list some that they have left."""
        clubs: list[str] = await self._link.call(
            "ZRANGE", keys.memberships(player_id), 0, -1, "REV"
        )
        return clubs

    async def joined_ms(self, club: StoredClub) -> dict[str, int]:
        found = await asyncio.gather(
            *(self._link.call("ZSCORE", keys.memberships(each), club.id) for each in club.members)
        )
        return {each: int(float(at)) for each, at in zip(club.members, found, strict=True) if at}

    async def note(self, player_id: str, club_id: str, *, member: bool) -> None:
        """A member keeps their time of joining. Any other's is left from a change cut short."""
        now_ms, only_new = await self._link.now_ms(), ("NX",) if member else ()
        await self._link.call("ZADD", keys.memberships(player_id), *only_new, now_ms, club_id)

    async def forget(self, player_id: str, club_id: str) -> None:
        await self._link.call("ZREM", keys.memberships(player_id), club_id)
