"""The first day, and each day's end and seeds: each set once, by whoever needs it first."""

from datetime import date

from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import paired


class DailyStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def first_day(self, today: date) -> date:
        """The day of daily number 1."""
        first = await self._link.set_once(keys.site("facts"), "first_day", str(today))
        return date.fromisoformat(first)

    async def seed(self, game: str, day: date) -> str | None:
        seed: str | None = await self._link.call("HGET", keys.daily_seeds(game), str(day))
        return seed

    async def set_seed(self, game: str, day: date, offered: str) -> str:
        """The day's seed, which is the one offered only if it had none."""
        return await self._link.set_once(keys.daily_seeds(game), str(day), offered)

    async def ends(self, day: date | None = None) -> dict[date, int]:
        """The ends that have been set, or only this day's."""
        if day is None:
            found = paired(await self._link.call("HGETALL", keys.site("days")))
        else:
            found = {str(day): await self._link.call("HGET", keys.site("days"), str(day))}
        return {date.fromisoformat(name): int(at_ms) for name, at_ms in found.items() if at_ms}

    async def set_end(self, day: date, offered_ms: int) -> int:
        """The day's end, which is the one offered only if it had none."""
        return int(await self._link.set_once(keys.site("days"), str(day), str(offered_ms)))
