"""Head starts: allowances that come off players' times, so that the slowest can win."""

import statistics
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from samedeal.engine.games import GAMES
from samedeal.model.rooms import Race, Roster, StoredRoom
from samedeal.play.days import Days
from samedeal.play.players.identity import Caller
from samedeal.play.results.board_scores import KINDS
from samedeal.play.rooms import roster
from samedeal.play.rooms.past_races import PastRaces
from samedeal.play.rooms.service import Rooms
from samedeal.store import Store
from samedeal.words import refusal
from samedeal_protocol import Code
from samedeal_protocol.messages import HeadStarts

_LONGEST_S = 1800
_SUGGESTED_IN_STEPS_OF_S = 5
# Someone who was cut off with less of the goal than this may not have been playing at all.
_LEAST_SHARE_TO_JUDGE = 0.25


class Allowances:
    """Both methods are the host's, and raise `Refused` for anyone else."""

    def __init__(self, store: Store, rooms: Rooms, past_races: PastRaces, days: Days) -> None:
        self._store = store
        self._rooms = rooms
        self._past_races = past_races
        self._days = days

    async def give(self, caller: Caller, code: str, player_id: str, seconds: int) -> None:
        def given(room: StoredRoom) -> Roster:
            roster.check_between_races(room)
            roster.named_member(room, player_id)
            if not 0 <= seconds <= _LONGEST_S:
                raise refusal(Code.BAD_REQUEST, "head_start_out_of_range", most=_LONGEST_S)
            # A leaver's is kept for their return, but only while the room remembers them.
            head_starts = {
                player: given_s
                for player, given_s in {**room.roster.head_starts, player_id: seconds}.items()
                if given_s and (player in room.roster.banned or roster.knows(room, player))
            }
            return replace(room.roster, head_starts=head_starts)

        await self._rooms.as_host(caller, code, given)

    async def suggest(self, caller: Caller, code: str) -> HeadStarts:
        """How much slower than the fastest each racer usually is at the next race's game.

        It goes only by what the host could look up: this room's races, or else the public boards.
        """
        room = await self._rooms.find(code)
        roster.check_host(room, caller)
        game = room.roster.plan.game
        racers = {person.id for person in room.roster.members} - room.roster.sitting_out
        usual = await self._on_boards(game, racers)
        usual |= _in_races(game, await self._past_races.of_room(room))
        usual = {player: time_ms for player, time_ms in usual.items() if player in racers}
        fastest_ms, step = min(usual.values(), default=0), _SUGGESTED_IN_STEPS_OF_S
        seconds = {
            player: min(round((time_ms - fastest_ms) / 1000 / step) * step, _LONGEST_S)
            for player, time_ms in usual.items()
        }
        return HeadStarts(room.code, seconds)

    async def _on_boards(self, game: str, players: Collection[str]) -> dict[str, float]:
        """The middle time of this month's dailies, or else the best time ever."""
        today, times = self._days.at(await self._store.link.now_ms()), dict[str, float]()
        for kind in ("fastest", "month") if players else ():
            board, rows = KINDS[kind].board(today), range(len(players))
            page = await self._store.boards.page(game, board, rows, None, list(players))
            times |= {row.player: row.mark.time_ms for row in page.rows if row.mark.time_ms}
        return times


def _in_races(game: str, races: Sequence[Race]) -> dict[str, float]:
    """Each racer's middle time. Other games count, scaled by how long each takes to sprint."""
    times = defaultdict(list)
    for race in races:
        scale = GAMES[game].sprint_s / GAMES[race.lineup.game].sprint_s
        for player, time_ms in _times_needed(race):
            times[player].append(time_ms * scale)
    return {player: statistics.median(each) for player, each in times.items()}


def _times_needed(race: Race) -> Iterator[tuple[str, float]]:
    """A winner's time, and for someone who was cut off, the time that their pace pointed to."""
    for player, result in race.results.items():
        share = result.progress / GAMES[race.lineup.game].goal
        if result.time_ms is not None:
            yield player, result.time_ms
        elif result.status == "playing" and share >= _LEAST_SHARE_TO_JUDGE:
            yield player, (race.ends_ms - race.starts_ms) / share
