"""A lease that spares other workers from repeating some work. Repeating it must be harmless."""

import secrets

from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.lua import even_when_full


class Lease:
    def __init__(self, link: RedisLink, key: str, for_ms: int) -> None:
        self._link = link
        self._key = key
        self._terms = {"holder": secrets.token_hex(6), "for_ms": for_ms}

    async def take(self) -> bool:
        """False while another has it. Its holder renews it in the same way."""
        with even_when_full():
            return bool(await self._link.run("lease_take", [self._key], **self._terms))
