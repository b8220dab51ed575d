"""How simulated players get through one race."""

import asyncio
import itertools
from dataclasses import dataclass, field
from functools import partial

from samedeal_protocol import Code, Refused, requests

# For each way that a race ends, what its first racer sets out to do, and what the others may.
ENDINGS = {
    "played out": ("resign", ("win",)),
    "time limit": ("walk away", ("win", "resign", "walk away")),
    "sprint": ("win", ("win", "win", "resign", "walk away")),
    "ended by host": ("walk away", ("win", "win", "resign")),
}
_AT_THE_TABLE = {"win late": "win", "leave": "walk away"}


@dataclass(frozen=True)
class HostedRace:
    """One race, as its room's members mean it to go.

    Attributes:
        members: They include the `racers`, and one of them is the host.
        ending: One of `ENDINGS`, or none for the next in turn.
        aims: For some racers, an aim in place of the ending's: also ``win late`` or ``leave``.
        exits: For some racers, what to await after their play in place of the results.
    """

    room: str
    number: int
    game: str
    members: list
    racers: list
    ending: str | None = None
    aims: dict = field(default_factory=dict)
    exits: dict = field(default_factory=dict)


class Racing:
    def __init__(self, plan, journal, playing):
        self._plan = plan
        self._journal = journal
        self._playing = playing
        self._endings = itertools.cycle(ENDINGS)

    async def gather(self, members):
        """Returns the code of a new room, whose host is the first of them."""
        async with self._plan.patiently("a room"):
            code = (await members[0].create_room("tripeaks")).room
            await asyncio.gather(*(guest.join(code) for guest in members[1:]))
        return code

    async def add_bots(self, host, code, dice):
        """Returns their levels, or None if the role passed on and a lost reply may hide one."""
        levels = sorted(dice.choices(("novice", "regular", "expert"), k=dice.randint(1, 2)))
        try:
            for number, level in enumerate(levels):
                await host.request(requests.RoomAddBot(code, level, key=f"{code} {number}"))
        except Refused as refusal:
            if refusal.code != Code.FORBIDDEN:
                raise
            return None
        self._journal.occasions["rooms with added bots"] += 1
        return tuple(levels)

    async def disperse(self, members, code):
        async with self._plan.patiently("everyone to leave"):
            await asyncio.gather(*(each.request(requests.RoomLeave(code)) for each in members))

    async def hold(self, race, arranged, dice, latecomers=()):
        """Starts the race and plays it. `latecomers` join the room once it has started."""
        code, number, ending = race.room, race.number, race.ending or next(self._endings)
        limit_s = dice.randint(1, 2) if ending == "time limit" else None
        pace = "sprint" if ending == "sprint" else "relaxed"
        async with self._plan.patiently(f"race {number} of {code} to start"):
            # Whoever is ready is seated, although the clock may just have jumped by a day.
            await asyncio.gather(*(each.request(requests.RoomReady(code)) for each in race.racers))
            configure = requests.RoomConfigure(code, race.game, None, limit_s, pace)
            await as_host(race.members, configure)
            await as_host(race.members, requests.RoomStart(code, number))
            self._journal.arranged[code, number] = arranged
            await asyncio.gather(*(each.join(code) for each in latecomers))

        first_aim, other_aims = ENDINGS[ending]
        async with asyncio.TaskGroup() as tasks:
            runs, exits = [], []
            for racer in race.racers:
                aim = race.aims.get(racer, dice.choice(other_aims) if runs else first_aim)
                own_dice = self._plan.dice("racer", dice.random())
                runs.append(tasks.create_task(self.run_in(racer, code, number, aim, own_dice)))
                if racer in race.exits:
                    exits.append(tasks.create_task(_after(runs[-1:], race.exits[racer])))
            for racer, run in zip(race.racers, runs, strict=True):
                if race.aims.get(racer) != "leave" and racer not in race.exits:
                    results = partial(self.see_results, racer, code, number)
                    tasks.create_task(_after([run, *exits], results))
            status = await runs[0]
            if ending == "ended by host" or (ending == "sprint" and status != "won"):
                await as_host([*race.members, *latecomers], requests.RoomEnd(code, number))
        self._journal.endings[ending] += 1

    async def run_in(self, racer, code, number, aim, dice):
        """Returns the status in which the racer left their table, if they were sent one."""

        def dealt():
            return _table_in(racer, code, number) or _results(racer, code, number)

        def beaten():
            rows = racer.rooms[code].standings
            return any(row.status in ("won", "timed_out") for row in rows)

        async with self._plan.patiently(f"the deal of race {number} of {code}"):
            await racer.until(dealt)
        status = None
        if table := _table_in(racer, code, number):
            if aim == "win late":
                await self._follow(racer, code, beaten, f"a rival to win race {number} of {code}")
            await self._playing.play(racer, table, _AT_THE_TABLE.get(aim, aim), dice)
            status = racer.tables[table.table].status
        if aim == "leave":
            await self.disperse([racer], code)
        return status

    async def see_results(self, device, code, number):
        """Nothing is asked for here: the news must come by itself."""
        ended = partial(_results, device, code, number)
        await self._follow(device, code, ended, f"the results of race {number} of {code}")
        self._journal.results_seen.append(device.rooms[code])
        if table := _table_in(device, code, number):
            async with self._plan.patiently(f"the end of table {table.table}"):
                await device.until(lambda: device.tables[table.table].status != "playing")
            self._journal.put_away(device, table.table)

    async def _follow(self, device, code, condition, what):
        """A long game on a busy machine takes its time, so patience lasts while rivals get on."""

        def progress():
            return code in device.rooms and sum(r.progress for r in device.rooms[code].standings)

        while not condition():
            async with self._plan.patiently(what):
                await device.until(
                    partial(lambda was: condition() or progress() != was, progress())
                )


async def _after(tasks, then):
    await asyncio.wait(tasks)
    await then()


async def as_host(members, request):
    """The role passes on when the clock jumps, as the host then seems to have been away."""
    for member in [*members, *members]:
        try:
            return await member.request(request)
        except Refused as refusal:
            if refusal.code != Code.FORBIDDEN:
                raise
    raise Refused(Code.FORBIDDEN, f"Nobody is the host of {request.room}.")


def _table_in(racer, code, number):
    return next((t for t in racer.tables.values() if (t.room, t.race) == (code, number)), None)


def _results(racer, code, number):
    room = racer.rooms.get(code)
    return room and (room.race, room.phase) == (number, "results")
