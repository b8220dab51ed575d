"""Challenges: a finished game's deal, for friends to play later against those who came before."""

import asyncio
from datetime import date

from msgspec.structs import replace

from samedeal.engine.games import GAMES
from samedeal.model.challenges import StoredChallenge
from samedeal.model.tables import Summary, TableSpec
from samedeal.play.challenges.standings import Standings
from samedeal.play.days import Days
from samedeal.play.leaderboards.service import as_rows
from samedeal.play.players.identity import Caller
from samedeal.play.results.counting import standing_of, turned_up
from samedeal.play.tables.cache import no_such_table
from samedeal.play.tables.service import Tables
from samedeal.play.tables.snapshot import played_again
from samedeal.play.tables.spoilers import Spoilers
from samedeal.settings import Settings
from samedeal.store import Store
from samedeal.words import refusal
from samedeal_protocol import Code
from samedeal_protocol.messages import Player, Table
from samedeal_protocol.resources import Challenge, ChallengePage, Ghost, Row

_MOST_GHOSTS = 7
_EVERY_ROW = ChallengePage()


class Challenges:
    """Methods raise `Refused` if they cannot do as asked, and may be repeated."""

    def __init__(
        self, store: Store, tables: Tables, spoilers: Spoilers, days: Days, settings: Settings
    ) -> None:
        self._store = store
        self._tables = tables
        self._spoilers = spoilers
        self._days = days
        self._most_players = settings.max_club_size
        self._standings = Standings(store)

    async def create(self, caller: Caller, table_id: str) -> Challenge:
        spec, _, _ = await self._spoilers.finished(caller, table_id)
        if spec.player != caller.id:
            raise refusal(Code.FORBIDDEN, "not_own_game")
        if spec.challenge:
            return await self.read(caller, spec.challenge)
        challenge_id = caller.own_id("challenge", table_id)
        # Hints cost the others what they cost the one who set the time.
        again = TableSpec.of(
            played_again(spec),
            "challenge",
            table_id,
            caller.id,
            challenge=challenge_id,
            hint_cost_ms=spec.hint_cost_ms,
        )
        if (game := await self._store.tables.summary(table_id)) is None:
            raise no_such_table()
        await self._store.challenges.create(challenge_id, again, standing_of(game))
        return await self.read(caller, challenge_id)

    async def play(self, caller: Caller, challenge_id: str) -> Table:
        """Starts or resumes the caller's one attempt, or shows the game that stands for it."""
        challenge = await self._visited(caller, challenge_id)
        table_id = caller.own_id("attempt", challenge.id)
        if challenge.own_table not in (None, table_id):
            return await self._tables.open(caller, challenge.own_table or "")
        await self._spoilers.check_source(caller, challenge.spec)
        most = self._most_players
        if not await self._store.challenges.seat(challenge.id, caller.id, table_id, None, most):
            raise refusal(Code.ROOM_FULL, "challenge_full", most=most)
        await self._tables.create(replace(challenge.spec, table=table_id, player=caller.id))
        return await self._tables.open(caller, table_id)

    async def read(
        self, caller: Caller | None, challenge_id: str, page: ChallengePage = _EVERY_ROW
    ) -> Challenge:
        challenge = await self._visited(caller, challenge_id)
        spec, me = challenge.spec, caller.id if caller else None
        own = await self._store.tables.summary(challenge.own_table or "")
        ranked, people = await self._standings.read(challenge)
        # The one who set it is always among the ghosts.
        rivals = sorted(
            (r for r in ranked if r.player != me), key=lambda r: r.player != spec.player
        )
        ghosts, mine = rivals[:_MOST_GHOSTS], [row for row in ranked if row.player == me]
        rows = as_rows([*ghosts, *mine, *ranked[page.offset :][: page.limit]], people)
        ghost_rows, rows = rows[: len(ghosts)], rows[len(ghosts) :]
        if not (own and own.ended_ms):
            rows = tuple(replace(row, table=None) for row in rows)
        source = await self._spoilers.open_source(caller, spec)
        return Challenge(
            id=challenge.id,
            game=spec.game,
            goal=GAMES[spec.game].goal,
            by=Player(spec.player, people[spec.player].name) if spec.player in people else None,
            day=spec.day,
            locked=source.kind if source else None,
            table=own.spec.table if own else None,
            status=own.status if own else None,
            standings=rows[len(mine) :],
            ghosts=tuple(await asyncio.gather(*map(self._ghost, ghost_rows))),
            opens_ms=source.closes_ms if source and await self._missed(caller, spec) else None,
            total=len(ranked),
            own=rows[0] if mine else None,
        )

    async def challenger(self, challenge_id: str) -> str | None:
        player_id = (await self._find(challenge_id)).spec.player
        return (await self._store.players.names([player_id])).get(player_id)

    async def _find(self, challenge_id: str, player_id: str = "") -> StoredChallenge:
        if (challenge := await self._store.challenges.read(challenge_id, player_id)) is None:
            raise refusal(Code.NOT_FOUND, "no_such_challenge")
        return challenge

    async def _visited(self, caller: Caller | None, challenge_id: str) -> StoredChallenge:
        """The challenge, in which one who played its daily or race now stands on that result."""
        challenge = await self._find(challenge_id, caller.id if caller else "")
        await self._standings.complete(challenge.id)
        first = await self._first_try(caller, challenge.spec) if caller else None
        if not (first and first.ended_ms) or challenge.own_table == first.spec.table:
            return challenge
        player, table = first.spec.player, first.spec.table
        mark, most = standing_of(first), self._most_players
        if not await self._store.challenges.seat(challenge.id, player, table, mark, most):
            return challenge
        now_ms = await self._store.link.now_ms()
        await self._store.inbox.note_taker(challenge.spec.player, challenge.id, player, now_ms)
        return StoredChallenge(challenge.id, challenge.spec, table)

    async def _first_try(self, caller: Caller, spec: TableSpec) -> Summary | None:
        """The caller's game in the daily or race that a deal comes from."""
        tables, source = self._store.tables, spec.from_race
        if spec.day:
            day = date.fromisoformat(spec.day)
            return await tables.current_summary(caller.daily_table(spec.game, day))
        race = await self._store.rooms.race(source.id) if source else None
        seat = race.seat_of(caller.id) if race else None
        game = await tables.current_summary(seat.table) if seat else None
        return game if game and turned_up(game) else None

    async def _missed(self, caller: Caller | None, spec: TableSpec) -> bool:
        """Whether the deal is the daily of a day that ended before the caller began it."""
        if spec.day in (None, str(self._days.at(await self._store.link.now_ms()))):
            return False
        return caller is None or await self._first_try(caller, spec) is None

    async def _ghost(self, row: Row) -> Ghost:
        trail = await self._store.tables.trail(row.table or "")
        return Ghost(
            row.player, row.label, row.status or "", row.time_ms, trail, row.look, row.rank
        )
