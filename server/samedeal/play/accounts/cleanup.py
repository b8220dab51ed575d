"""What follows when a player is erased, banned, let back in, or renamed."""

import asyncio
import contextlib
from functools import partial

from msgspec.structs import replace

from samedeal.batches import batches
from samedeal.engine.games import GAMES
from samedeal.model.players import Appearance, StoredPlayer
from samedeal.model.rooms import Lineup
from samedeal.play.clubs.service import Clubs
from samedeal.play.players.identity import Caller
from samedeal.play.players.names import NOBODY
from samedeal.play.results.counting import Counting
from samedeal.play.rooms.people import updated
from samedeal.play.rooms.service import Rooms
from samedeal.store import Store
from samedeal_protocol import Refused

_AT_ONCE = 25


class Cleanup:
    def __init__(self, store: Store, counting: Counting, rooms: Rooms, clubs: Clubs) -> None:
        self._store = store
        self._counting = counting
        self._rooms = rooms
        self._clubs = clubs

    async def follow_up(self, player_id: str) -> None:
        """Updates all that refers to a player. It is idempotent."""
        await self._store.players.directory.renew(player_id)
        if player := await self._store.players.read(player_id):
            await self._update_all(player)
        if player is None or player.barred == "erased":
            await self._store.players.note_erasure()

    async def _update_all(self, player: StoredPlayer) -> None:
        for game in GAMES:
            await self._counting.bar(game, player.id, player.barred)
        tables = await self._store.players.references(player.id, "table")
        tables += await self._update_rooms(player)
        for game in GAMES:
            tables += await self._store.careers.history(game, player.id)
        for batch in batches(list(dict.fromkeys(tables)), _AT_ONCE):
            await asyncio.gather(*(self._update_table(player, table_id) for table_id in batch))

        if player.barred:
            await self._clubs.leave_all(player.id)
        if player.barred == "erased":
            for challenge_id in await self._store.challenges.all_of(player.id):
                await self._store.challenges.unseat(challenge_id, player.id)
            await self._store.reports.dismiss(player.id)
            for game in GAMES:
                await self._store.careers.erase(game, player.id)
            await self._store.players.delete(player)

    async def follow_name(self, player_id: str) -> None:
        """Only rooms show a copy of a name, so a player's own rename need go no further."""
        await self._store.players.directory.renew(player_id)
        if (player := await self._store.players.read(player_id)) and not player.barred:
            for table_id in await self._update_rooms(player):
                await self._update_table(player, table_id)

    async def follow_orphan(self, table_id: str) -> None:
        """For a table that came to be counted after its player was erased."""
        await self._show(table_id, Appearance(NOBODY), erased=True)
        await self._store.players.note_erasure()

    async def _update_rooms(self, player: StoredPlayer) -> list[str]:
        """Returns the player's tables in the rooms' latest races, which may not be counted yet."""
        caller, tables = Caller(player.id, player.name, player.salt, look=player.look), []
        for code in await self._store.players.references(player.id, "room"):
            with contextlib.suppress(Refused):
                await (self._rooms.leave if player.barred else self._rooms.rename)(caller, code)
                race = (await self._rooms.find(code)).race
                if race and (seat := race.seat_of(player.id)):
                    tables.append(seat.table)
        return tables

    async def _update_table(self, player: StoredPlayer, table_id: str) -> None:
        now = Appearance(NOBODY) if player.barred else Appearance(player.name, player.look)
        await self._show(table_id, now, erased=player.barred == "erased")

    async def _show(self, table_id: str, now: Appearance, *, erased: bool) -> None:
        spec = await self._store.tables.spec(table_id)
        if spec and (race := spec.race):
            change = partial(_showing, spec.player, now, erased)
            await self._store.rooms.relabel(race.room, race.id, change)
        if erased:
            await self._store.tables.delete(table_id)


def _showing(player_id: str, now: Appearance, erased: bool, lineup: Lineup) -> Lineup:
    others = [seat.person for seat in lineup.seats if seat.person.id != player_id]
    seats = (
        replace(seat, person=updated(seat.person, others, now), erased=erased)
        if seat.person.id == player_id
        else seat
        for seat in lineup.seats
    )
    return replace(lineup, seats=tuple(seats))
