"""How players are shown, copied into one hash so that a list of any length takes one command.

It is a cache. Whoever is not in it is read from their own key, and then added.
"""

import asyncio
import contextlib
from collections.abc import Iterable

import msgspec

from samedeal.model.players import Appearance
from samedeal.store import keys
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import as_json
from samedeal_protocol.messages import Look

_ENTRY = msgspec.json.Decoder(Appearance)


def decode_look(stored: str | None) -> Look | None:
    return msgspec.json.decode(stored, type=Look) if stored else None


class Directory:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def read(self, player_ids: Iterable[str]) -> dict[str, Appearance]:
        """In the order given. Leaves out those who are gone or banned."""
        wanted = list(dict.fromkeys(player_ids))
        entries = await self._link.call("HMGET", keys.DIRECTORY, *wanted) if wanted else []
        found = {who: e and _ENTRY.decode(e) for who, e in zip(wanted, entries, strict=True)}
        missing = [who for who, shown in found.items() if shown is None]
        found |= zip(missing, await asyncio.gather(*map(self.add, missing)), strict=True)
        return {who: shown for who, shown in found.items() if shown}

    async def renew(self, player_id: str) -> None:
        """Call it after any change to how a player is shown."""
        await self._link.call("HDEL", keys.DIRECTORY, player_id)
        await self.add(player_id)

    async def add(self, player_id: str) -> Appearance | None:
        shown = await self._from_own_key(player_id)
        # A full Redis takes no writes, and should still show names.
        with contextlib.suppress(StoreUnavailable):
            # A player who has never played expires, and would leave their name behind.
            if shown and await self._link.call("PTTL", keys.player(player_id)) == -1:
                await self._link.call("HSET", keys.DIRECTORY, player_id, as_json(shown))
                # A change that came between the read and the write has just been undone.
                if await self._from_own_key(player_id) != shown:
                    await self.renew(player_id)
        return shown

    async def _from_own_key(self, player_id: str) -> Appearance | None:
        key = keys.player(player_id)
        name, look, barred = await self._link.call("HMGET", key, "name", "look", "barred")
        return Appearance(name, decode_look(look)) if name and not barred else None
