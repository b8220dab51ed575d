"""Simulated players, who fill several rooms at once and play the dailies meanwhile."""

import asyncio
import contextlib
from collections import defaultdict

from samedeal_protocol import Code, Refused, create_player
from tests.faults.journal import Arranged, Device, Line, Screen
from tests.faults.playing import Playing, wander
from tests.faults.quick import QuickRaces
from tests.faults.racing import HostedRace, Racing
from tests.faults.series import GUESTS, Evening


class Crowd:
    """Each player has two devices. The first player wins the first game's daily every day."""

    def __init__(self, plan, journal, repertoire):
        self._plan = plan
        self._journal = journal
        self._playing = Playing(plan, journal, repertoire)
        self._racing = Racing(plan, journal, self._playing)
        self._quick = QuickRaces(plan, journal, self._racing)
        self._dailies = set()
        self._at_daily = defaultdict(asyncio.Lock)
        self._leaving = False
        self.players = []
        self.screens = set()
        self.steady_clock = self._quick.steady_clock

    @property
    def devices(self):
        return [device for devices in self.players for device in devices]

    async def arrive(self, stack, port):
        self._address = ("127.0.0.1", port)
        for number in range(self._plan.players):
            made = await create_player(f"http://127.0.0.1:{port}", f"Player {number}")
            lines = [await stack.enter_async_context(Line(self._address)) for _ in range(2)]
            devices = [Device(line, made.token, self._journal) for line in lines]
            self.players.append([await stack.enter_async_context(each) for each in devices])

    def begin(self, tasks):
        self._tasks = tasks
        plan = self._plan
        uses = (
            [self._party] * plan.rooms + [self._evening] * plan.series + [self._wave] * plan.quick
        )
        self._rooms = [tasks.create_task(self._repeat(*each)) for each in enumerate(uses)]

    def new_day(self, day):
        """Sends players to the dailies. Returns the first player's attempt, to wait for."""
        dice, attempts = self._plan.dice("day", day), []
        for devices in self.players:
            for game in dict.fromkeys(self._plan.games):
                aims = ("win", "win", "win", "win", "resign", "walk away", "quarrel")
                aim = dice.choice(aims) if attempts else "win"
                if not attempts or dice.random() < 1.5 * self._share(game):
                    own_dice = self._plan.dice("daily", dice.random())
                    attempt = self._guarded(self._daily, devices, game, aim, own_dice)
                    attempts.append(self._tasks.create_task(attempt))
        self._dailies.update(attempts)
        return attempts[0]

    async def finish(self):
        """Lets every game that has begun come to its end."""
        self._leaving = True
        await asyncio.wait([*self._rooms, *self._dailies])

    def _share(self, game):
        return self._plan.games.count(game) / len(self._plan.games)

    async def _guarded(self, activity, *args):
        try:
            await activity(*args)
        except* Exception as group:
            for error in _leaves(group):
                taken_back = isinstance(error, TimeoutError | KeyError) or (
                    isinstance(error, Refused) and error.code != Code.INTERNAL
                )
                if not (self._plan.lossy and taken_back):
                    self._journal.trouble(f"{activity.__name__}: {error!r} {_notes(error)}")

    async def _daily(self, devices, game, aim, dice):
        """Both devices start it at once, and both tap: the same moves, or in a quarrel any."""

        async def attempt(device, moves_dice):
            async with self._plan.patiently("a daily"):
                table = await device.daily(game)
            self._journal.dailies.add((device.player.id, game, table.day, table.table))
            if aim == "quarrel":
                await wander(device, table.table, 30, dice)
            else:
                await self._playing.play(device, table, aim, moves_dice)
            self._journal.tables_seen.append(device.tables.pop(table.table))

        await asyncio.sleep(dice.uniform(0, 1))
        shared = dice.random()
        async with self._at_daily[devices[0], game], asyncio.TaskGroup() as both:
            for device in devices[: 2 if devices is self.players[0] else dice.choice((1, 1, 2))]:
                both.create_task(attempt(device, self._plan.dice("moves", shared)))

    async def _repeat(self, number, activity):
        dice = self._plan.dice("rooms", number)
        while not self._leaving:
            await self._guarded(activity, self._plan.dice("party", dice.random()))

    async def _party(self, dice):
        """A new room, for a race and some rematches."""
        racers = self._some_devices(dice.randint(2, 4), dice)
        code = await self._racing.gather(racers)
        for number in range(1, dice.randint(1, 3) + 1):
            if not self._leaving:
                race = HostedRace(code, number, dice.choice(self._plan.games), racers, racers)
                await self._racing.hold(race, Arranged.of(race), dice)
        await self._racing.disperse(racers, code)

    async def _evening(self, dice):
        """One screen is a stranger's. The other is a racer's, who has a table not to be sent."""
        *guests, stranger = self._some_devices(GUESTS + 1, dice)
        async with self._screen(stranger) as one, self._screen(dice.choice(guests[:-1])) as other:
            evening = Evening(self._plan, self._journal, self._racing, guests, (one, other), dice)
            await evening.spend(lambda: self._leaving)

    @contextlib.asynccontextmanager
    async def _screen(self, owner):
        async with Line(self._address) as line, Screen(line, owner.token, self._journal) as screen:
            self.screens.add(screen)
            try:
                yield screen
            finally:
                self.screens.remove(screen)

    async def _wave(self, dice):
        await self._quick.wave(self.players, dice)

    def _some_devices(self, count, dice):
        return [dice.choice(each) for each in dice.sample(self.players, count)]


def _leaves(error):
    if isinstance(error, ExceptionGroup):
        return [leaf for each in error.exceptions for leaf in _leaves(each)]
    return [error]


def _notes(error):
    return " ".join(getattr(error, "__notes__", ()))
