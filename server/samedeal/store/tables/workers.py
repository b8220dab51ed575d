"""Which workers are alive, so that a dead one's connections do not keep a game's clock running."""

from samedeal.store import keys
from samedeal.store.redis.link import RedisLink


class WorkerStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def renew(self, worker: str, for_ms: int) -> None:
        await self._link.call("SET", keys.worker(worker), 1, "PX", for_ms)

    async def is_alive(self, worker: str) -> bool:
        return bool(await self._link.call("EXISTS", keys.worker(worker)))
