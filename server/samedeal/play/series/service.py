"""Beginning and ending a room's series. Starting a race is what moves it on."""

from msgspec.structs import replace

from samedeal.model.rooms import Roster, StoredRoom
from samedeal.model.series import Series
from samedeal.play.deals.choosing import check_offered, checked_game
from samedeal.play.players.identity import Caller
from samedeal.play.rooms.race_start import in_turn, races_begun
from samedeal.play.rooms.roster import check_between_races, check_host
from samedeal.play.rooms.service import Rooms
from samedeal.settings import Settings
from samedeal.store import Store, keys
from samedeal.words import refusal
from samedeal_protocol import Code
from samedeal_protocol.requests import RoomSeries

_FEWEST_RACES, _MOST_RACES = 2, 20


class SeriesHosting:
    """Methods are the host's, raise `Refused` if they cannot do as asked, and may be repeated."""

    def __init__(self, store: Store, rooms: Rooms, settings: Settings) -> None:
        self._store = store
        self._rooms = rooms
        self._settings = settings

    async def begin(self, caller: Caller, request: RoomSeries) -> None:
        room = await self._rooms.find(request.room)
        check_host(room, caller)
        entropy = caller.entropy(f"series:{room.code}", request.key)
        series = self._checked(keys.make_id(keys.tag_of_name(room.code), entropy), request)
        if await self._store.rooms.series(series.id):
            return

        def begun(room: StoredRoom) -> Roster:
            roster = room.roster
            if roster.series and _is_repeat(roster.series, series, request.key):
                return roster
            check_between_races(room)
            return replace(
                roster,
                plan=in_turn(roster.plan, series),
                points={},
                firsts={},
                tally_from=races_begun(room) + 1,
                series=series,
            )

        await self._rooms.as_host(caller, room.code, begun)

    async def end(self, caller: Caller, code: str, series_id: str) -> None:
        """Makes the last race played the last of the series. With none, there is no series."""

        def ended(room: StoredRoom) -> Roster:
            series = room.roster.series
            if series is None or series.id != series_id:
                return room.roster
            check_between_races(room)
            played = len(series.race_ids)
            return replace(room.roster, series=replace(series, races=played) if played else None)

        await self._rooms.as_host(caller, code, ended)

    def _checked(self, series_id: str, request: RoomSeries) -> Series:
        if not _FEWEST_RACES <= request.races <= _MOST_RACES:
            raise refusal(
                Code.BAD_REQUEST, "series_out_of_range", least=_FEWEST_RACES, most=_MOST_RACES
            )
        if request.games is not None and not 1 <= len(request.games) <= _MOST_RACES:
            raise refusal(Code.BAD_REQUEST, "series_games", most=_MOST_RACES)
        games = tuple(map(checked_game, request.games or ()))
        for game in games:
            check_offered(game, self._settings)
        return Series(series_id, request.races, games)


def _is_repeat(current: Series, asked: Series, key: str | None) -> bool:
    """Without a key, only a like series that has yet to begin can be taken for the same."""
    return replace(current, id=asked.id) == asked if key is None else current.id == asked.id
