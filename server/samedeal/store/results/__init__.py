"""Each player's career in each game: the results that have been counted, and their rating."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

import msgspec

from samedeal.model.results import Mark, Posted, Posting, Rated, StoredCareer
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import as_json, as_row, paired, under

# Longer than any game can stay open, so that a late result finds the career still marked erased.
_ERASED_FOR_MS = 7 * 86_400_000


class CareerStore:
    """Every write may be repeated, and raises the career's revision if it changes anything."""

    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def begin(self, game: str, player_id: str, day: date, table_id: str) -> None:
        await self._run("career_begin", game, player_id, day=str(day), table=table_id)

    async def post(self, game: str, player_id: str, posting: Posting) -> Posted:
        """Counts a result once, or takes a void one back for good."""
        posted = await self._run(
            "career_post",
            game,
            player_id,
            table=posting.mark.table,
            ended_ms=posting.ended_ms,
            won=posting.mark.status == "won",
            mark=as_row(posting.mark),
            fastest_ms=posting.fastest_ms,
            day=posting.day,
            race_id=posting.race_id,
            void=posting.void,
            second_hand=posting.second_hand,
        )
        return Posted(posted)

    async def count_for_today(self, day_ends_ms: int) -> None:
        await self._link.run("games_today", [keys.site("today")], until_ms=day_ends_ms)

    async def counted_today(self) -> int:
        return int(await self._link.call("GET", keys.site("today")) or 0)

    async def rate(
        self, game: str, race_id: str, changes: Mapping[str, tuple[StoredCareer, Rated]]
    ) -> bool:
        """Rates all of a race's players or none. False if a career has changed meanwhile."""
        done = await self._link.run(
            "career_rate",
            [keys.ledger(game, kind, each) for each in changes for kind in ("career", "ratings")],
            race_id=race_id,
            changes=[(career.revision, as_json(rated)) for career, rated in changes.values()],
        )
        return bool(done)

    async def bar(self, game: str, player_id: str, barred: str | None) -> None:
        await self._run("career_bar", game, player_id, barred=barred)

    async def erase(self, game: str, player_id: str) -> None:
        await self._run("career_erase", game, player_id, for_ms=_ERASED_FOR_MS)

    async def career(self, game: str, player_id: str) -> StoredCareer:
        flat, fastest = await self._run("career_read", game, player_id)
        found = paired(flat)
        return StoredCareer(
            revision=int(found.get("revision", 0)),
            barred=found.get("barred"),
            played=int(found.get("played", 0)),
            won=int(found.get("won", 0)),
            fastest=Mark(fastest[0], time_ms=int(fastest[1])) if fastest else None,
            dailies={
                date.fromisoformat(day): msgspec.json.decode(mark, type=Mark)
                for day, mark in under("day:", found).items()
            },
            begun=frozenset(map(date.fromisoformat, under("begun:", found))),
            void=frozenset(under("void:", found)),
            races=int(found.get("races", 0)),
            gain=int(found.get("gain", 0)),
            sigma=int(found["sigma"]) if "sigma" in found else None,
        )

    async def history(self, game: str, player_id: str, most: int = 0) -> Sequence[str]:
        """The ids of the player's ended tables, the latest first. All of them if `most` is 0."""
        key = keys.ledger(game, "history", player_id)
        tables: list[str] = await self._link.call("ZRANGE", key, 0, most - 1, "REV")
        return tables

    async def history_page(self, game: str, player_id: str, rows: range) -> tuple[int, list[str]]:
        """The length of the `history`, and those rows of it."""
        key = keys.ledger(game, "history", player_id)
        return await asyncio.gather(
            self._link.call("ZCARD", key),
            self._link.call("ZRANGE", key, rows.start, rows.stop - 1, "REV"),
        )

    async def has_counted(self, game: str, player_id: str, table_id: str) -> bool:
        key = keys.ledger(game, "history", player_id)
        return await self._link.call("ZSCORE", key, table_id) is not None

    async def ratings(self, game: str, player_id: str) -> list[Rated]:
        """Oldest first."""
        found = await self._link.call("HVALS", keys.ledger(game, "ratings", player_id))
        rated = (msgspec.json.decode(each, type=Rated) for each in found if each != "void")
        return sorted(rated, key=lambda each: each.at_ms)

    async def _run(self, script: str, game: str, player_id: str, **args: object) -> Any:
        kinds = ("career", "history", "wins", "ratings", "outcomes")
        return await self._link.run(
            script, [keys.ledger(game, kind, player_id) for kind in kinds], **args
        )
