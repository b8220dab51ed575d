"""What only the host asks: who is connected to the workers, and how full Redis is."""

from samedeal.model.status import Memory
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.lua import even_when_full
from samedeal.store.redis.scan import keys_of_kind

_ANSWERS_KEPT_MS = 10_000


class StatusStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def answer(self, roll_call: str, worker: str, players: list[str]) -> None:
        with even_when_full():
            await self._link.run(
                "roll_answer",
                [keys.site(f"roll:{roll_call}")],
                worker=worker,
                players=" ".join(players),
                for_ms=_ANSWERS_KEPT_MS,
            )

    async def answers(self, roll_call: str) -> list[list[str]]:
        """Each worker's players."""
        found = await self._link.call("HVALS", keys.site(f"roll:{roll_call}"))
        return [players.split() for players in found]

    async def listeners(self) -> int:
        """The workers that hear news. Channels span databases, so some may be another site's."""
        nodes = await self._link.primaries()
        return sum([(await self._link.ask(n, "PUBSUB", "NUMSUB", keys.NEWS))[1] for n in nodes])

    async def memory(self) -> Memory:
        """Of all the primaries together."""
        nodes = await self._link.primaries()
        infos = [await self._link.ask(node, "INFO", "memory") for node in nodes]
        limits = [info.get("maxmemory", 0) for info in infos]
        return Memory(sum(i["used_memory"] for i in infos), sum(limits) if all(limits) else None)

    async def ids(self, kind: str) -> list[str]:
        """Those of every room or club. It walks through the whole store."""
        return [
            keys.name_in(key) async for found in keys_of_kind(self._link, kind) for key in found
        ]
