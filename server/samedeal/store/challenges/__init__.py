"""Challenges: a deal, and who plays it at which table. The tables hold the results."""

import asyncio

from samedeal.model.challenges import StoredChallenge
from samedeal.model.tables import TableSpec
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import as_json, paired, under
from samedeal.store.tables.specs import decode_spec

# Stands in a player's list, at instant 0, once it is known to have all their challenges.
_COMPLETE = "complete"


class ChallengeStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def create(self, challenge_id: str, spec: TableSpec) -> None:
        seat = f"table:{spec.player}"
        key = keys.challenge(challenge_id)
        await self._link.call("HSET", key, "deal", as_json(spec), seat, spec.table)
        await self.add_to_list(spec.player, challenge_id)

    async def spec(self, challenge_id: str) -> TableSpec | None:
        if not keys.is_id(challenge_id):
            return None
        found = await self._link.call("HGET", keys.challenge(challenge_id), "deal")
        return decode_spec(found) if found else None

    async def size_and_table(self, challenge_id: str, player_id: str) -> tuple[int, str | None]:
        key = keys.challenge(challenge_id)
        fields, table_id = await asyncio.gather(
            self._link.call("HLEN", key), self._link.call("HGET", key, f"table:{player_id}")
        )
        return fields - 1, table_id

    async def read(self, challenge_id: str) -> StoredChallenge | None:
        if not keys.is_id(challenge_id):
            return None
        found = paired(await self._link.call("HGETALL", keys.challenge(challenge_id)))
        if not found:
            return None
        spec = decode_spec(found["deal"])
        return StoredChallenge(challenge_id, spec, under("table:", found))

    async def seat(self, challenge_id: str, player_id: str, table_id: str) -> None:
        await self._link.call("HSET", keys.challenge(challenge_id), f"table:{player_id}", table_id)
        await self.add_to_list(player_id, challenge_id)

    async def add_to_list(
        self, player_id: str, challenge_id: str, at_ms: int | None = None
    ) -> None:
        await self._link.run(
            "challenge_list",
            [keys.player(player_id), keys.own_challenges(player_id)],
            name=challenge_id,
            at_ms=at_ms,
        )

    async def listed(self, player_id: str, rows: range) -> tuple[int, dict[str, int]]:
        """How many challenges a player has, and when they came to those in these rows."""
        key = keys.own_challenges(player_id)
        page = ("BYSCORE", "REV", "LIMIT", rows.start, len(rows), "WITHSCORES")
        total, found = await asyncio.gather(
            self._link.call("ZCOUNT", key, 1, "+inf"),
            self._link.call("ZRANGE", key, "+inf", 1, *page),
        )
        return total, {name: int(float(at_ms)) for name, at_ms in paired(found).items()}

    async def is_list_complete(self, player_id: str) -> bool:
        return (
            await self._link.call("ZSCORE", keys.own_challenges(player_id), _COMPLETE) is not None
        )

    async def mark_list_complete(self, player_id: str) -> None:
        await self.add_to_list(player_id, _COMPLETE, at_ms=0)
