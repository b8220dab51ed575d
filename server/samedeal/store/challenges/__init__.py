"""Challenges: a deal, and who plays it at which table. The standings copy the tables' results."""

import asyncio
from typing import Any

import msgspec

from samedeal.model.challenges import StoredChallenge
from samedeal.model.results import Mark
from samedeal.model.tables import TableSpec
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import as_json, as_row, paired, under
from samedeal.store.tables.specs import decode_spec

# Stands in a player's list, at instant 0, once it is known to have all their challenges. It
# stands among a challenge's standings once they have every result, which format 1 did not keep.
_COMPLETE = "complete"
_MARK = msgspec.json.Decoder(Mark)


class ChallengeStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def create(self, challenge_id: str, spec: TableSpec, mark: Mark | None) -> None:
        await self.seat(challenge_id, spec.player, spec.table, mark, 1, as_json(spec))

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

    async def read(self, challenge_id: str, player_id: str = "") -> StoredChallenge | None:
        if not keys.is_id(challenge_id):
            return None
        key = keys.challenge(challenge_id)
        spec, table_id = await self._link.call("HMGET", key, "deal", f"table:{player_id}")
        return StoredChallenge(challenge_id, decode_spec(spec), table_id) if spec else None

    async def seats(self, challenge_id: str) -> dict[str, str]:
        """Each player's table."""
        found = await self._link.call("HGETALL", keys.challenge(challenge_id))
        return under("table:", paired(found))

    async def seat(
        self,
        challenge_id: str,
        player_id: str,
        table_id: str,
        mark: Mark | None,
        most: int,
        deal: str | None = None,
    ) -> bool:
        """False if it has `most` other players. A table that has ended comes with its `mark`."""
        # The list comes first, as it is how a deletion finds the seat.
        await self.add_to_list(player_id, challenge_id)
        seated = await self._run(
            "challenge_seat",
            challenge_id,
            player=player_id,
            table=table_id,
            mark=mark and as_row(mark),
            most=most,
            deal=deal,
            complete=_COMPLETE,
        )
        if not seated:
            await self._link.call("ZREM", keys.own_challenges(player_id), challenge_id)
        return bool(seated)

    async def unseat(self, challenge_id: str, player_id: str) -> None:
        await self._run("challenge_unseat", challenge_id, player=player_id)

    async def note_result(
        self, challenge_id: str, player_id: str, table_id: str, mark: Mark | None
    ) -> None:
        """With no mark, the result has been removed."""
        shown = as_row(mark) if mark else ""
        await self._run(
            "challenge_result", challenge_id, player=player_id, table=table_id, mark=shown
        )

    async def standings(self, challenge_id: str) -> dict[str, Mark]:
        """By player."""
        found = paired(await self._link.call("HGETALL", keys.standings(challenge_id)))
        return {player: _MARK.decode(mark) for player, mark in found.items() if mark}

    async def has_standings(self, challenge_id: str) -> bool:
        return bool(await self._link.call("HEXISTS", keys.standings(challenge_id), _COMPLETE))

    async def mark_standings_complete(self, challenge_id: str) -> None:
        await self._run("challenge_complete", challenge_id, complete=_COMPLETE)

    async def all_of(self, player_id: str) -> list[str]:
        key = keys.own_challenges(player_id)
        listed: list[str] = await self._link.call("ZRANGE", key, 1, "+inf", "BYSCORE")
        return listed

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

    async def _run(self, script: str, challenge_id: str, **args: object) -> Any:
        script_keys = keys.challenge(challenge_id), keys.standings(challenge_id)
        return await self._link.run(script, script_keys, **args)
