"""Starting a race: its time limit, and one table for each member, all with the same deal."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from samedeal.engine.games import GAMES
from samedeal.model.deals import HINT_COST_MS, Deal, RaceRef
from samedeal.model.rooms import Lineup, NewRace, Person, Plan, Roster, Seat, StoredRoom, Timing
from samedeal.model.series import Series
from samedeal.model.tables import TableSpec
from samedeal.play.deals.choosing import check_offered, new_deal
from samedeal.play.deals.pool import Pool
from samedeal.play.rooms.bot_games import bot_game_of
from samedeal.play.rooms.codes import no_such_room
from samedeal.play.rooms.standings import head_start_ms, tally
from samedeal.play.searches import jobs
from samedeal.play.searches.line import Need
from samedeal.play.searches.processes import Searches
from samedeal.play.tables.snapshot import opening_digest, seed_hash
from samedeal.settings import Settings
from samedeal.store import keys
from samedeal.store.rooms import RoomStore
from samedeal.turns import Turns
from samedeal.words import refusal
from samedeal_protocol import Code

# How many of its earlier races a room remembers.
_MOST_EARLIER = 40


def limit_s(plan: Plan) -> int:
    game = GAMES[plan.game]
    return plan.limit_s or (game.sprint_s if plan.pace == "sprint" else game.relaxed_s)


def races_begun(room: StoredRoom) -> int:
    return room.race.lineup.number if room.race else 0


def in_turn(plan: Plan, series: Series | None) -> Plan:
    """The plan with the game whose turn it is. A seed that was typed for another is dropped."""
    game = series.next_game if series else None
    return replace(plan, game=game, seed=None) if game and game != plan.game else plan


@dataclass(frozen=True, slots=True)
class _Prepared:
    """The slow part of a start, which need not be done again if someone joins meanwhile."""

    plan: Plan
    deal: Deal
    bot_games: Mapping[str, Sequence[jobs.BotMove]]


class RaceStarter:
    def __init__(
        self, store: RoomStore, pool: Pool, searches: Searches, settings: Settings
    ) -> None:
        self._store = store
        self._pool = pool
        self._searches = searches
        self._settings = settings
        self._turns = Turns()

    async def start(
        self,
        code: str,
        number: int | None = None,
        check: Callable[[StoredRoom], None] | None = None,
    ) -> None:
        """Starts race `number`, or the next. Does nothing if that race has begun.

        It asks nobody's permission, so the server can call it. To start on a player's behalf,
        pass a `check` that raises `Refused`: it sees the very room that the race starts from.
        """
        # In turn, or each of several tabs would take a deal and have the bots play it.
        async with self._turns.at(code):
            await self._start(code, number, check)

    async def _start(
        self, code: str, number: int | None, check: Callable[[StoredRoom], None] | None
    ) -> None:
        prepared = None
        while True:
            if (room := await self._store.read(code)) is None:
                raise no_such_room()
            if check:
                check(room)
            if not room.roster.members:
                raise no_such_room()
            begun = races_begun(room)
            if number is None:
                number = begun if room.running else begun + 1
            if 1 <= number <= begun:
                return
            if room.running:
                raise refusal(Code.BAD_REQUEST, "race_not_ended", race=begun)
            if number != begun + 1:
                raise refusal(Code.BAD_REQUEST, "wrong_race_number", race=begun + 1)
            if all(person.bot for person in self._racers(room)):
                raise refusal(Code.BAD_REQUEST, "nobody_to_race")
            prepared = await self._prepare(room, prepared)
            if await self._store.start_race(room, self._next_race(room, prepared)):
                return

    async def _prepare(self, room: StoredRoom, earlier: _Prepared | None) -> _Prepared:
        """Takes a deal and has the bots play it, unless `earlier` still fits the room."""
        plan = room.roster.plan
        levels = {person.id: person.bot for person in room.roster.members if person.bot}
        if earlier and earlier.plan == plan and earlier.bot_games.keys() >= levels.keys():
            return earlier
        check_offered(plan.game, self._settings)
        asker = room.roster.host or room.code
        deal = await new_deal(self._pool, asker, plan.game, plan.seed, plan.difficulty)
        games = await asyncio.gather(
            *(
                self._searches.run(asker, Need.USUAL, jobs.play_as_bot, deal.game, deal.deck, level)
                for level in levels.values()
            )
        )
        return _Prepared(plan, deal, dict(zip(levels, games, strict=True)))

    def _next_race(self, room: StoredRoom, prepared: _Prepared) -> NewRace:
        plan, bot_games = room.roster.plan, prepared.bot_games
        race = RaceRef(_new_id(room), room.code, races_begun(room) + 1)
        seats = tuple(
            Seat(person, _new_id(room), head_start_ms=head_start_ms(room, person))
            for person in self._racers(room)
        )
        deal = prepared.deal
        specs = [
            TableSpec.of(
                deal,
                "race",
                seat.table,
                seat.person.id,
                race=race,
                hint_cost_ms=HINT_COST_MS,
                bot=bool(seat.person.bot),
            )
            for seat in seats
        ]
        roster = _after_start(room, race.id)
        lineup = Lineup(race.id, race.number, plan.game, seed_hash(deal), seats)
        if series := roster.series:
            lineup = replace(lineup, series=series.id, round=len(series.race_ids))
        grace_s = self._settings.sprint_grace_s if plan.pace == "sprint" else 0
        return NewRace(
            roster=roster,
            lineup=lineup,
            timing=Timing(
                countdown_ms=round(self._settings.countdown_s * 1000),
                limit_ms=limit_s(plan) * 1000,
                grace_ms=round(grace_s * 1000),
            ),
            specs=tuple(each for each in specs if not each.bot),
            bots=tuple(bot_game_of(each, bot_games[each.player]) for each in specs if each.bot),
            digest=opening_digest(deal),
        )

    def _racers(self, room: StoredRoom) -> list[Person]:
        """All who are not sitting out. A rematch also leaves out those who have long been away."""
        gone_before_ms = room.now_ms - self._settings.host_away_s * 1000
        present = {room.roster.host, *room.online, *room.roster.ready}
        return [
            person
            for person in room.roster.members
            if person.id not in room.roster.sitting_out
            and (
                room.race is None
                or person.bot
                or person.id in present
                or room.last_seen_ms.get(person.id, room.now_ms) > gone_before_ms
            )
        ]


def _after_start(room: StoredRoom, race_id: str) -> Roster:
    """The roster once a race has started. A race after a series' last is an ordinary one."""
    roster, so_far, series = room.roster, tally(room), None
    if roster.series and len(roster.series.race_ids) < roster.series.races:
        series = replace(roster.series, race_ids=(*roster.series.race_ids, race_id))
    earlier = (*roster.earlier, room.race.lineup.id) if room.race else ()
    return replace(
        roster,
        # A typed seed serves once: a rematch on a deal that everyone has seen is no race.
        plan=in_turn(replace(roster.plan, seed=None), series),
        ready=frozenset(),
        points=so_far.points,
        firsts=so_far.firsts,
        series=series,
        earlier=earlier[-_MOST_EARLIER:],
    )


def _new_id(room: StoredRoom) -> str:
    return keys.make_id(keys.tag_of_name(room.code), secrets.token_bytes(16))
