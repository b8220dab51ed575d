"""Everything a player can do in a room."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Collection
from functools import partial

from msgspec.structs import replace

from samedeal.batches import batches
from samedeal.model.live import Reacted
from samedeal.model.rooms import Plan, Presence, Roster, StoredRoom
from samedeal.play.deals.choosing import check_offered, checked_choice
from samedeal.play.players.identity import Caller
from samedeal.play.rooms import roster
from samedeal.play.rooms.codes import make_code, no_such_room, read_code
from samedeal.play.rooms.past_races import trails
from samedeal.play.rooms.people import person_among
from samedeal.play.rooms.race_start import RaceStarter, in_turn, races_begun
from samedeal.play.rooms.standings import standings
from samedeal.settings import Settings
from samedeal.store import Store
from samedeal.turns import Turns
from samedeal_protocol import Refused
from samedeal_protocol.messages import Chart, Player
from samedeal_protocol.requests import RoomAddBot, RoomConfigure, RoomCreate

_SWEPT_AT_ONCE = 50
# How long the worker that opened a quick race has to start it, before its players' workers try.
_QUICK_GRACE_MS = 1000

_Change = Callable[[StoredRoom], Roster]
_Write = Callable[[StoredRoom, Roster], Awaitable[bool]]


class Rooms:
    """Methods take a code as someone typed it, and raise `Refused` if they cannot do as asked.

    Each may be repeated without further effect, as a client resends what went unanswered.
    `start_late` is given the code of a quick race that should have started.
    """

    def __init__(
        self,
        store: Store,
        starter: RaceStarter,
        start_late: Callable[[str], None],
        settings: Settings,
    ) -> None:
        self._start_late = start_late
        self._store = store
        self._starter = starter
        self._settings = settings
        self._turns = Turns()

    async def create(self, caller: Caller, request: RoomCreate) -> str:
        host = person_among([], caller.id, caller.name, caller.look)
        first = Roster(caller.id, _plan(request, self._settings), members=(host,))
        entropy = caller.entropy("room", request.key)
        while not await self._store.rooms.create(make_code(entropy), entropy.hex(), first):
            entropy = hashlib.sha256(entropy).digest()
        await self._store.players.keep(caller.id, ("room", make_code(entropy)))
        return make_code(entropy)

    async def find(self, code: str, presence: Presence | None = None) -> StoredRoom:
        room = await self._store.rooms.read(read_code(code), presence)
        if room is None:
            raise no_such_room()
        return room

    async def knows(self, code: str, caller: Caller) -> bool:
        try:
            return roster.knows(await self.find(code), caller.id)
        except Refused:
            return False

    async def join(self, caller: Caller, code: str) -> str:
        max_size = self._settings.max_room_size
        room = await self.change(code, lambda room: roster.joined(room, caller, max_size))
        await self._store.players.keep(caller.id, ("room", room.code))
        return room.code

    async def resume(self, caller: Caller, code: str) -> str:
        """As `join` for a member, but it seats nobody."""

        def returned(room: StoredRoom) -> Roster:
            roster.check_member(room, caller)
            return roster.renamed(room, caller)

        return (await self.change(code, returned)).code

    async def admit_watcher(
        self, caller: Caller, code: str, check_space: Callable[[StoredRoom], None]
    ) -> StoredRoom:
        def admitted(room: StoredRoom) -> Roster:
            watched = roster.watched(room, caller)
            check_space(room)
            return watched

        room = await self.change(code, admitted)
        # A big screen does nothing else that would keep its player from expiring.
        await self._store.players.keep(caller.id)
        return room

    async def rename(self, caller: Caller, code: str) -> None:
        """Shows the caller's present name and look, if they are still a member."""
        await self.change(code, lambda room: roster.renamed(room, caller))

    async def leave(self, caller: Caller, code: str) -> str:
        write = partial(self._store.rooms.depart, player_id=caller.id, removed=False)
        return (await self.change(code, lambda room: roster.without(room, caller.id), write)).code

    async def kick(self, caller: Caller, code: str, player_id: str) -> None:
        write = partial(self._store.rooms.depart, player_id=player_id, removed=True)
        await self.as_host(caller, code, lambda room: roster.kicked(room, player_id), write)

    async def removed(self, caller: Caller, code: str) -> tuple[Player, ...]:
        """Those who could be let back, the latest first."""
        room = await self.find(code)
        roster.check_host(room, caller)
        names = await self._store.players.names(reversed(room.roster.banned))
        return tuple(Player(*each) for each in names.items())

    async def let_back(self, caller: Caller, code: str, player_id: str) -> None:
        await self.as_host(caller, code, lambda room: roster.let_back(room, player_id))

    async def hand_over(self, caller: Caller, code: str, player_id: str) -> None:
        await self.change(code, lambda room: roster.handed_to(room, caller, player_id))

    async def sit_out(self, caller: Caller, code: str, out: bool) -> None:
        await self.change(code, lambda room: roster.sitting_out(room, caller, out))

    async def add_bot(self, caller: Caller, request: RoomAddBot) -> None:
        bot_id = caller.own_id("bot", request.key)
        max_size = self._settings.max_room_size
        await self.as_host(
            caller,
            request.room,
            lambda room: roster.with_bot(room, bot_id, request.level, max_size),
        )

    async def lock(self, caller: Caller, code: str, locked: bool) -> None:
        await self.as_host(caller, code, lambda room: replace(room.roster, locked=locked))

    async def configure(self, caller: Caller, request: RoomConfigure) -> None:
        plan = _plan(request, self._settings)
        await self.as_host(
            caller,
            request.room,
            lambda room: replace(room.roster, plan=in_turn(plan, room.roster.series)),
        )

    async def set_ready(self, caller: Caller, code: str, ready: bool) -> None:
        def marked(room: StoredRoom) -> Roster:
            roster.check_member(room, caller)
            others = room.roster.ready - {caller.id}
            return replace(room.roster, ready=others | {caller.id} if ready else others)

        await self.change(code, marked)

    async def start(self, caller: Caller, code: str, number: int | None) -> None:
        await self._starter.start(
            read_code(code), number, partial(roster.check_host, caller=caller)
        )

    async def end(self, caller: Caller, code: str, number: int) -> None:
        room = await self.find(code)
        roster.check_host(room, caller)
        if room.race and room.race.lineup.number == number:
            await self._store.rooms.end_race(room.code, room.race.lineup.id)

    async def react(self, caller: Caller, code: str, emote: str) -> None:
        room = await self.find(code)
        roster.check_member(room, caller)
        await self._store.news.publish(Reacted(room.code, caller.id, emote))

    async def chart(self, caller: Caller, code: str) -> Chart:
        room = await self.find(code)
        roster.check_member(room, caller)
        found = await trails(self._store, standings(room))
        return Chart(room=room.code, race=max(races_begun(room), 1), trails=found)

    async def attend(self, code: str, presence: Presence) -> tuple[StoredRoom, int | None]:
        """Says who is here, passes on an absent host's role, and starts a late quick race.

        Returns the room, and when the clock alone will next change it.
        """
        while True:
            room = await self.find(code, presence)
            hand_over_ms = roster.hand_over_due_ms(room, round(self._settings.host_away_s * 1000))
            if hand_over_ms is None or room.now_ms < hand_over_ms:
                break
            await self._store.rooms.replace(room, roster.handed_over(room))
        due = [hand_over_ms] if hand_over_ms else []
        if (race := room.race) and race.phase != "results":
            due.append(race.starts_ms if race.phase == "countdown" else race.ends_ms)
            due += [race.cue_ms] if race.cue_ms else []
        elif race is None and room.roster.quick_ms:
            if room.now_ms < (late_ms := room.roster.quick_ms + _QUICK_GRACE_MS):
                due.append(late_ms)
            else:
                self._start_late(room.code)
        return room, min(due, default=None)

    async def sweep(self, deadlines: Collection[str]) -> None:
        """Moves on the overdue races that nobody is watching."""
        for codes in batches(await self._store.rooms.overdue(deadlines), _SWEPT_AT_ONCE):
            for room in await asyncio.gather(*map(self._store.rooms.read, codes)):
                if room and room.race is None:
                    self._start_late(room.code)

    async def change(self, code: str, change: _Change, write: _Write | None = None) -> StoredRoom:
        """Applies `change` to the latest room, and returns the room that it was applied to."""
        write = write or self._store.rooms.replace
        # In turn, or of all who read the room at once, only one would get to write it.
        async with self._turns.at(read_code(code)):
            while True:
                room = await self.find(code)
                changed = change(room)
                if changed == room.roster or await write(room, changed):
                    return room

    async def as_host(
        self, caller: Caller, code: str, change: _Change, write: _Write | None = None
    ) -> None:
        def checked(room: StoredRoom) -> Roster:
            roster.check_host(room, caller)
            return change(room)

        await self.change(code, checked, write)


def _plan(request: RoomCreate | RoomConfigure, settings: Settings) -> Plan:
    game, seed = checked_choice(request.game, request.seed)
    check_offered(game, settings)
    return Plan(game, request.pace, request.limit_s, seed, request.difficulty)
