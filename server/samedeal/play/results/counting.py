"""Counting results. Boards are derived from careers, and every step here is idempotent."""

import asyncio
import contextlib
from collections.abc import Collection
from datetime import date

from samedeal.batches import batches
from samedeal.model.players import LATEST_REFERENCES
from samedeal.model.ranking import Result, ranks
from samedeal.model.results import Mark, Posted, Posting
from samedeal.model.rooms import Race
from samedeal.model.tables import Summary
from samedeal.play.days import Days
from samedeal.play.results.board_scores import board_scores
from samedeal.play.results.ratings import rate
from samedeal.store import Store
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.lua import even_when_full

_DAYS_AT_ONCE = 100
_TABLES_AT_ONCE = 32
# Longer than reading the pending lists can take, so that it finds what is listed anew meanwhile.
_READ_MS = 20_000


def mark_of(game: Summary) -> Mark:
    return Mark(
        game.spec.table,
        game.time_ms,
        game.status,
        game.progress,
        game.progress_ms,
        game.hints,
        game.undos,
    )


def standing_of(game: Summary) -> Mark | None:
    """What an ended game shows in a challenge."""
    return None if game.void else mark_of(game)


class Counting:
    def __init__(self, store: Store, days: Days) -> None:
        self._store = store
        self._days = days

    async def follow_table(self, table_id: str) -> None:
        """Handles a table's event. A clock that steps back can bring a daily's deadline early."""
        if (game := await self._store.tables.current_summary(table_id)) is None:
            return
        if game.ended_ms is not None:
            await self._count(game, game.ended_ms)
        elif game.spec.ends_ms:
            await self._store.pending.schedule("table", table_id, game.spec.ends_ms)

    async def count_table(self, table_id: str) -> None:
        """Does nothing while the table is in play."""
        game = await self._store.tables.current_summary(table_id)
        if game and game.ended_ms is not None:
            await self._count(game, game.ended_ms)

    async def _count(self, game: Summary, ended_ms: int) -> None:
        spec, table_id = game.spec, game.spec.table
        posting = Posting(
            ended_ms=ended_ms,
            mark=mark_of(game),
            fastest_ms=game.time_ms if _can_set_a_record(game) else None,
            day=spec.day if spec.kind == "daily" else None,
            race_id=spec.race.id if spec.race else None,
            void=game.void,
            second_hand=spec.second_hand,
        )
        posted = await self._store.careers.post(spec.game, spec.player, posting)
        if posted is Posted.ERASED:
            # Not deleted here: it may be all that leads to the name in its race.
            with even_when_full():
                await self._store.pending.schedule("orphan", table_id, ended_ms)
            return
        if posted is Posted.FIRST:
            await self._count_for_today(ended_ms)
        await self._update_challenges(game)
        if posting.day or posting.fastest_ms is not None or posting.void:
            days = [date.fromisoformat(posting.day)] if posting.day else []
            await self.publish(spec.game, spec.player, days)
        await self._store.players.forget_table(spec.player, table_id)

    async def catch_up(self, player_id: str) -> None:
        """Counts a player's ended games now, for a reader who must not miss the last of them."""
        tables = await self._store.players.references(player_id, "table", LATEST_REFERENCES)
        # A full Redis takes no writes, and should still show what has been counted.
        with contextlib.suppress(StoreUnavailable):
            for batch in batches(tables, _TABLES_AT_ONCE):
                await asyncio.gather(*map(self.count_table, batch))

    async def begin_daily(self, game: str, player_id: str, day: date, table_id: str) -> None:
        """An attempt in play keeps its player's streak alive past midnight."""
        await self._store.careers.begin(game, player_id, day, table_id)
        await self.publish(game, player_id, [])

    async def is_final(self, day: date) -> bool:
        """Whether a day has closed, and all its attempts have been counted."""
        closes_ms = self._days.closes_ms(day)
        if await self._store.link.now_ms() <= closes_ms:
            return False
        due = [item for item in await self._store.pending.due(_READ_MS) if item.kind == "table"]
        if any(item.due_ms <= closes_ms for item in due):
            return False
        # An attempt that ran out of time is listed anew when that is noticed, perhaps much later.
        specs = await asyncio.gather(*map(self._store.tables.spec, {item.subject for item in due}))
        return not any(spec and spec.kind == "daily" and spec.day == str(day) for spec in specs)

    async def count_race(self, race_id: str) -> None:
        """Rates a closed race, unless it had a head start.

        Ratings build on each other, so races must come in order.
        """
        race = await self._store.rooms.race(race_id)
        if race is None or race.closed_ms is None:
            return
        removed = {player for player, result in race.results.items() if result.removed}
        people = [s for s in race.lineup.seats if not s.person.bot and s.person.id not in removed]
        # Looking at a table that was cut off also ends it.
        found = await asyncio.gather(*(self._store.tables.current_summary(s.table) for s in people))
        games = [game for game in found if game and not game.spec.known and turned_up(game)]
        if any(seat.head_start_ms for seat in race.lineup.seats):
            return
        while (rated := await self._rate(race, games)) is None:
            pass
        await asyncio.gather(*(self.publish(race.lineup.game, player, []) for player in rated))

    async def publish(self, game: str, player_id: str, days: Collection[date]) -> None:
        """Rewrites the player's rows on the boards from their career."""
        placed = False
        while not placed:
            career, now_ms = await asyncio.gather(
                self._store.careers.career(game, player_id), self._store.link.now_ms()
            )
            rows = board_scores(career, days, self._days.at(now_ms))
            placed = await self._store.boards.place(game, player_id, career.revision, rows)

    async def bar(self, game: str, player_id: str, barred: str | None) -> None:
        """Takes a player off all of a game's boards, or puts them back."""
        await self._store.careers.bar(game, player_id, barred)
        days = sorted((await self._store.careers.career(game, player_id)).dailies)
        for start in range(0, len(days) or 1, _DAYS_AT_ONCE):
            await self.publish(game, player_id, days[start : start + _DAYS_AT_ONCE])

    async def _count_for_today(self, ended_ms: int) -> None:
        ends_ms = self._days.ends_ms(self._days.at(ended_ms))
        if await self._store.link.now_ms() < ends_ms:
            await self._store.careers.count_for_today(ends_ms)

    async def _update_challenges(self, game: Summary) -> None:
        """A removed result may stand in any of its player's challenges."""
        spec, challenges = game.spec, self._store.challenges
        affected = [spec.challenge] if spec.challenge else []
        for each in affected + (await challenges.all_of(spec.player) if game.void else []):
            await challenges.note_result(each, spec.player, spec.table, standing_of(game))

    async def _rate(self, race: Race, games: list[Summary]) -> list[str] | None:
        """Who was rated, or None if a career changed meanwhile."""
        game = race.lineup.game
        found = await asyncio.gather(
            *(self._store.careers.career(game, g.spec.player) for g in games)
        )
        careers = {
            each.spec.player: career
            for each, career in zip(games, found, strict=True)
            if not career.barred and each.spec.table not in career.void
        }
        results = [race.results.get(player, Result()) for player in careers]
        # Without a win, a host could take rating by ending the race while ahead.
        if len(careers) < 2 or not any(result.status == "won" for result in results):
            return []
        rated = rate(list(careers.values()), ranks(results), race.closed_ms or 0)
        changes = {p: (careers[p], change) for p, change in zip(careers, rated, strict=True)}
        done = await self._store.careers.rate(game, race.lineup.id, changes)
        return list(careers) if done else None


def turned_up(game: Summary) -> bool:
    """A racer who was cut off with no progress may never have seen the deal."""
    return game.status != "timed_out" or game.progress > 0


def _can_set_a_record(game: Summary) -> bool:
    """A fresh deal that is proven winnable, and no hint that came free."""
    spec = game.spec
    return not spec.known and spec.difficulty != "any" and bool(spec.hint_cost_ms or not game.hints)
