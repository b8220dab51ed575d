"""Where quick races gather, and who is playing now. All of it expires, and none is backed up."""

import asyncio
from collections.abc import Collection
from typing import NamedTuple

from samedeal.store import keys
from samedeal.store.redis.link import RedisLink

_KEPT_MS = 86_400_000
_PLAYING = keys.site("playing")


class QuickSeat(NamedTuple):
    """The room that a player was last sent to, and the id of the request that asked for it."""

    room: str
    request: str


class MatchStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def gathering(self, game: str, closed: str, fresh: str) -> str:
        """The room in which a game's players gather. `fresh` replaces none, or the `closed` one."""
        code: str = await self._link.run(
            "quick_gathering", [keys.quick_room(game)], closed=closed, fresh=fresh, for_ms=_KEPT_MS
        )
        return code

    async def seat(self, player_id: str, game: str) -> QuickSeat | None:
        found = await self._link.call("GET", keys.quick_seat(player_id, game))
        return QuickSeat(*found.split()) if found else None

    async def note_seat(self, player_id: str, game: str, seat: QuickSeat) -> None:
        key = keys.quick_seat(player_id, game)
        await self._link.call("SET", key, " ".join(seat), "PX", _KEPT_MS)

    async def note_playing(self, player_ids: Collection[str], for_ms: int) -> None:
        now_ms = await self._link.now_ms()
        scored = (part for player_id in player_ids for part in (now_ms + for_ms, player_id))
        await asyncio.gather(
            self._link.call("ZREMRANGEBYSCORE", _PLAYING, 0, now_ms),
            self._link.call("ZADD", _PLAYING, *scored),
            self._link.call("PEXPIRE", _PLAYING, for_ms),
        )

    async def playing(self, but_for: str) -> int:
        now_ms = await self._link.now_ms()
        count, own_until_ms = await asyncio.gather(
            self._link.call("ZCOUNT", _PLAYING, now_ms, "+inf"),
            self._link.call("ZSCORE", _PLAYING, but_for),
        )
        return max(int(count) - (float(own_until_ms or 0) >= now_ms), 0)
