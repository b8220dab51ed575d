"""What Home's news is made from, and what each player has seen of it. All of it expires."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import paired

_MOST_KEPT = 100
_FINISHES_KEPT_MS = 2 * 86_400_000


class InboxStore:
    def __init__(self, link: RedisLink, keep_ms: int) -> None:
        self._link = link
        self._keep_ms = keep_ms

    async def note_taker(self, setter: str, challenge_id: str, taker: str, at_ms: int) -> None:
        if taker != setter:
            await self._note(setter, keys.takers(setter), f"{challenge_id}:{taker}", at_ms)

    async def takers(self, setter: str) -> dict[str, dict[str, int]]:
        """For each of a player's challenges, who has played it lately and when."""
        found: dict[str, dict[str, int]] = defaultdict(dict)
        for name, at_ms in (await self._read(keys.takers(setter))).items():
            challenge_id, _, taker = name.partition(":")
            found[challenge_id][taker] = at_ms
        return found

    async def note_seen(self, player_id: str, item_id: str) -> None:
        await self._note(player_id, keys.seen(player_id), item_id, None)

    async def seen(self, player_id: str) -> dict[str, int]:
        """When the player last saw each item."""
        return await self._read(keys.seen(player_id))

    async def note_finish(self, game: str, day: date, player_id: str, at_ms: int) -> None:
        key = keys.ledger(game, "finishes", str(day))
        await self._link.run(
            "finish_note", [key], player=player_id, at_ms=at_ms, keep_ms=_FINISHES_KEPT_MS
        )

    async def finishes(self, game: str, day: date, players: Sequence[str]) -> dict[str, int]:
        """When each of these players solved a daily."""
        found = await self._link.call("HMGET", keys.ledger(game, "finishes", str(day)), *players)
        return {player: int(at) for player, at in zip(players, found, strict=True) if at}

    async def _note(self, player_id: str, key: str, name: str, at_ms: int | None) -> None:
        await self._link.run(
            "inbox_note",
            [keys.player(player_id), key],
            name=name,
            at_ms=at_ms,
            most=_MOST_KEPT,
            keep_ms=self._keep_ms,
        )

    async def _read(self, key: str) -> dict[str, int]:
        found = await self._link.call("ZRANGE", key, 0, -1, "WITHSCORES")
        return {name: int(float(at_ms)) for name, at_ms in paired(found).items()}
