"""A player's own figures and games."""

import asyncio
import contextlib
import itertools

from msgspec import Struct
from msgspec.structs import replace

from samedeal.engine.games import GAMES
from samedeal.play.clubs.service import Clubs
from samedeal.play.days import Days
from samedeal.play.deals.choosing import checked_game
from samedeal.play.players.identity import Caller, not_signed_in
from samedeal.play.results.board_scores import best_streak, solved_days, streak
from samedeal.play.results.counting import Counting
from samedeal.play.results.ratings import shown_rating
from samedeal.play.tables.spoilers import Spoilers
from samedeal.store import Store
from samedeal_protocol import Refused
from samedeal_protocol.resources import Career, Export, KeptGame, PastGame, Profile

_RECENT = 20
_CHART_POINTS = 200


class History(Struct, frozen=True):
    total: int
    games: tuple[PastGame, ...]


class Profiles:
    def __init__(
        self, store: Store, spoilers: Spoilers, clubs: Clubs, days: Days, counting: Counting
    ) -> None:
        self._store = store
        self._spoilers = spoilers
        self._clubs = clubs
        self._days = days
        self._counting = counting

    async def read(self, caller: Caller) -> Profile:
        if (player := await self._store.players.read(caller.id)) is None:
            raise not_signed_in()
        found = await asyncio.gather(*map(self._past_game, await self._tables(caller, _RECENT)))
        return Profile(
            player=caller.public,
            created_ms=player.created_ms,
            devices=len(player.token_hashes),
            has_recovery_code="recovery" in player.codes,
            careers=tuple(await asyncio.gather(*(self._career(caller, game) for game in GAMES))),
            recent=tuple(sorted(filter(None, found), key=lambda game: -game.ended_ms)[:_RECENT]),
            look=player.look,
        )

    async def history(self, caller: Caller, game: str, rows: range) -> History:
        """The latest first. Raises `Refused` for a bad game."""
        game = checked_game(game)
        await self._counting.catch_up(caller.id)
        total, tables = await self._store.careers.history_page(game, caller.id, rows)
        found = await asyncio.gather(*map(self._past_game, tables))
        return History(total, tuple(filter(None, found)))

    async def size(self, caller: Caller) -> int:
        """How many games an export would have."""
        pages = (self._store.careers.history_page(game, caller.id, range(1)) for game in GAMES)
        return sum(total for total, _ in await asyncio.gather(*pages))

    async def export(self, caller: Caller) -> Export:
        games = []
        # One at a time, so that a long history holds up nobody's taps.
        for table_id in await self._tables(caller, most=0):
            if game := await self._past_game(table_id):
                record = None
                with contextlib.suppress(Refused):
                    record = await self._spoilers.record(caller, table_id)
                games.append(KeptGame(game, record))
        games.sort(key=lambda kept: kept.game.ended_ms)
        return Export(await self.read(caller), await self._clubs.of(caller), tuple(games))

    async def _tables(self, caller: Caller, most: int) -> list[str]:
        histories = (self._store.careers.history(game, caller.id, most) for game in GAMES)
        return [table for history in await asyncio.gather(*histories) for table in history]

    async def _career(self, caller: Caller, game: str) -> Career:
        career, rated, now_ms = await asyncio.gather(
            self._store.careers.career(game, caller.id),
            self._store.careers.ratings(game, caller.id),
            self._store.link.now_ms(),
        )
        gains = itertools.accumulate(race.gain for race in rated)
        chart = [
            (r.at_ms, shown_rating(gain, r.sigma)) for r, gain in zip(rated, gains, strict=True)
        ]
        # Thinned from the end, so that the latest is always on it.
        step = -(-len(chart) // _CHART_POINTS) or 1
        return Career(
            game=game,
            played=career.played,
            won=career.won,
            best_time_ms=career.fastest.time_ms if career.fastest else None,
            best_table=career.fastest.table if career.fastest else None,
            dailies_solved=len(solved_days(career)),
            streak=len(streak(career, self._days.at(now_ms))),
            best_streak=best_streak(career),
            rating=shown_rating(career.gain, career.sigma) if career.races else None,
            ratings=tuple(reversed(chart[::-step])),
        )

    async def _past_game(self, table_id: str) -> PastGame | None:
        game = await self._store.tables.summary(table_id)
        if game is None or game.ended_ms is None:
            return None
        spec = game.spec
        past = PastGame(
            table=table_id,
            game=spec.game,
            goal=GAMES[spec.game].goal,
            kind=spec.kind,
            ended_ms=game.ended_ms,
            status=game.status,
            progress=game.progress,
            time_ms=game.time_ms,
            paused_ms=game.paused_ms,
            second_hand=spec.second_hand,
        )
        race = await self._store.rooms.race(spec.race.id) if spec.race else None
        if race is None or race.phase != "results":
            return past
        places, lineup = race.places(), race.lineup
        return replace(
            past, rank=places[spec.player], racers=len(places), race=lineup.id, series=lineup.series
        )
