"""The results of races that have ended. They outlive their room, and never give away its code."""

import asyncio
from collections.abc import Sequence

from msgspec.structs import replace

from samedeal.engine.games import GAMES
from samedeal.model.players import Appearance
from samedeal.model.rooms import Person, Race, StoredRoom
from samedeal.play.players.names import NOBODY
from samedeal.play.rooms.people import all_updated
from samedeal.play.rooms.standings import standings_of
from samedeal.store import Store
from samedeal.words import refusal
from samedeal_protocol import Code
from samedeal_protocol.messages import Standing
from samedeal_protocol.resources import RaceResults


async def trails(store: Store, rows: Sequence[Standing]) -> dict[str, tuple[tuple[int, int], ...]]:
    """Each racer's rises of progress so far. A bot's are stored whole, future and all."""
    racers = [row for row in rows if row.table]
    found = await asyncio.gather(*(store.tables.trail(row.table or "") for row in racers))
    return {
        row.player.id: tuple(point for point in trail if point[1] <= row.progress)
        for row, trail in zip(racers, found, strict=True)
    }


class PastRaces:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def read(self, race_id: str) -> RaceResults:
        """Raises `Refused` if there is no such race, or it has yet to end."""
        if (race := await self._store.rooms.race(race_id)) is None:
            raise refusal(Code.NOT_FOUND, "no_such_results")
        if race.phase != "results":
            raise refusal(Code.FORBIDDEN, "race_still_on")
        (results,) = await self.results([race])
        return replace(results, trails=await trails(self._store, results.standings))

    async def ended(self, race_ids: Sequence[str]) -> list[Race]:
        found = await asyncio.gather(*map(self._store.rooms.race, race_ids))
        return [race for race in found if race and race.phase == "results"]

    async def of_room(self, room: StoredRoom) -> list[Race]:
        """The room's last races that have ended, in order."""
        latest = [room.race] if room.race and not room.running else []
        return [*await self.ended(room.roster.earlier), *latest]

    async def results(self, races: Sequence[Race]) -> list[RaceResults]:
        """With everyone under their present name and look, the same in all the races."""
        # The latest race goes first, so that people look as they did when last in the room.
        racers: dict[str, Person] = {}
        for race in reversed(races):
            for seat in race.lineup.seats:
                racers.setdefault(seat.person.id, seat.person)
        shown = await self._store.players.appearances(p.id for p in racers.values() if not p.bot)
        shown |= {person.id: Appearance(person.name) for person in racers.values() if person.bot}
        people = all_updated([*racers.values()], dict.fromkeys(racers, Appearance(NOBODY)) | shown)
        return [
            RaceResults(
                id=race.lineup.id,
                number=race.lineup.number,
                game=race.lineup.game,
                goal=GAMES[race.lineup.game].goal,
                ended_ms=race.closed_ms or race.ends_ms,
                ending=race.ending,
                standings=tuple(
                    row if row.player.id in shown else replace(row, table=None)
                    for row in standings_of(race, people)
                ),
                series=race.lineup.series,
                round=race.lineup.round,
            )
            for race in races
        ]
