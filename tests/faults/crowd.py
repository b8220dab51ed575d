"""Simulated players, each of whom is in several rooms, games and clubs at once."""

import asyncio
import contextlib
from collections import defaultdict

from samedeal_protocol import Code, Refused, create_player, requests
from tests.faults.challenges import Challenges
from tests.faults.clubs import Clubs
from tests.faults.journal import Arranged, Device, Line, Screen
from tests.faults.moderation import Moderation
from tests.faults.playing import Playing, wander
from tests.faults.quick import QuickRaces
from tests.faults.racing import HostedRace, Racing
from tests.faults.series import GUESTS, Evening
from tests.faults.solo import Solos
from tests.faults.visitors import Visitors


class Crowd:
    """Each player has two devices. The nth player wins the nth game's daily every day."""

    def __init__(self, plan, journal, repertoire, site, store, chat, command):
        self._plan = plan
        self._journal = journal
        self._playing = Playing(plan, journal, repertoire)
        self._racing = Racing(plan, journal, self._playing)
        self._quick = QuickRaces(plan, journal, self._racing)
        self._solos = Solos(plan, journal, self._playing, site)
        self._challenges = Challenges(plan, journal, self._playing, site)
        self._clubs = Clubs(plan, journal, site, store, chat)
        activities = (self._playing, self._racing, self._solos, self._challenges, self._clubs)
        moderation = Moderation(plan, journal, site, store, command)
        self._visitors = Visitors(plan, journal, site, activities, moderation)
        self._site = site
        self._address = ("127.0.0.1", site.port)
        self._dailies = set()
        self._at_daily = defaultdict(asyncio.Lock)
        self._leaving = False
        self.players = []
        self.screens = set()
        self.steady_clock = self._quick.steady_clock

    @property
    def devices(self):
        return [device for devices in self.players for device in devices]

    async def arrive(self, stack):
        for number in range(self._plan.players):
            made = await create_player(self._site.url, f"Player {number}")
            self._journal.arrive(made.player.id, made.player.name, made.token)
            lines = [await stack.enter_async_context(Line(self._address)) for _ in range(2)]
            devices = [Device(line, made.token, self._journal) for line in lines]
            self.players.append([await stack.enter_async_context(each) for each in devices])
        await self._clubs.found(list(self._journal.tokens))

    def begin(self, tasks):
        self._tasks = tasks
        plan = self._plan
        counts = {
            self._party: plan.rooms,
            self._evening: plan.series,
            self._wave: plan.quick,
            self._solo: plan.solos,
            self._challenge: plan.challenges,
            self._club_life: bool(plan.clubs),
            self._visit: plan.visitors,
        }
        uses = [activity for activity, count in counts.items() for _ in range(count)]
        self._rooms = [tasks.create_task(self._repeat(*each)) for each in enumerate(uses)]

    def new_day(self):
        """Sends players to the dailies. Returns the first player's attempt, to wait for."""
        dice, attempts = self._plan.dice("day", self._journal.days[-1]), []
        for number, devices in enumerate(self.players):
            for turn, game in enumerate(dict.fromkeys(self._plan.games)):
                aims = ("win", "win", "win", "win", "resign", "walk away", "quarrel")
                aim = "win" if number == turn else dice.choice(aims)
                if number == turn or dice.random() < 1.5 * self._share(game):
                    own_dice = self._plan.dice("daily", dice.random())
                    attempt = self._guarded(self._daily, devices, game, aim, own_dice)
                    attempts.append(self._tasks.create_task(attempt))
        self._dailies.update(attempts)
        return attempts[0]

    async def through_midnight(self, jump):
        """The jump closes yesterday. The register stands still until all has followed from that."""

        async def closing():
            try:
                for day in self._journal.days[-3:-2]:
                    await self.see_closed(day)
            finally:
                self._journal.changing.release()

        await self._journal.changing.acquire()
        await jump()
        self._dailies.add(self._tasks.create_task(closing()))

    async def see_closed(self, day):
        await self._guarded(self._clubs.see_closed, day)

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
            ended = self._journal.put_away(device, table.table).status != "playing"
            if ended and self._plan.solos and dice.random() < 0.1:
                await self._practise(device, table, dice)

        await asyncio.sleep(dice.uniform(0, 1))
        shared = dice.random()
        async with self._at_daily[devices[0], game], asyncio.TaskGroup() as both:
            for device in devices[: 2 if devices is self.players[0] else dice.choice((1, 1, 2))]:
                both.create_task(attempt(device, self._plan.dice("moves", shared)))

    async def _practise(self, device, daily, dice):
        """It counts as a game, but for no board."""
        key = f"{daily.table} {device.line.port}"
        table = await device.request(requests.DailyPractice(daily.game, daily.day, key))
        moves = self._playing.repertoire.moves(daily.seed_hash, dice)
        await self._playing.play(device, table, "win", dice, moves)
        self._journal.put_away(device, table.table)
        self._journal.occasions["dailies practised"] += 1

    async def _repeat(self, number, activity):
        dice = self._plan.dice("rooms", number)
        while not self._leaving:
            await self._guarded(activity, self._plan.dice("party", dice.random()))

    async def _party(self, dice):
        """A new room, for a race and some rematches. The last may become a challenge."""
        racers = self._some_devices(dice.randint(2, 4), dice)
        code = await self._racing.gather(racers)
        with_bots = dice.random() < self._plan.bots
        bots = await self._racing.add_bots(racers[0], code, dice) if with_bots else ()
        for number in range(1, dice.randint(1, 3) + 1):
            if not self._leaving:
                race = HostedRace(code, number, dice.choice(self._plan.games), racers, racers)
                await self._racing.hold(race, Arranged.of(race)._replace(bots=bots), dice)
        room = racers[0].rooms[code]
        await self._racing.disperse(racers, code)
        if self._plan.challenges and not self._leaving and dice.random() < 0.2:
            await self._challenge_from(room, racers, dice)

    async def _challenge_from(self, room, racers, dice):
        """Rivals stand on their results in the race, and anyone else plays."""
        setter = racers[0].player.id
        [table] = [row.table for row in room.standings if row.player.id == setter]
        invited = {each.player.id for each in (*racers, *self._some_devices(2, dice))} - {setter}
        takers = [devices for devices in self.players if devices[0].player.id in invited]
        moves = self._playing.repertoire.moves(room.seed_hash, dice)
        await self._challenges.hold(racers[0], table, moves, takers, dice)

    async def _challenge(self, dice):
        (setter, _), *takers = dice.sample(self.players, dice.randint(2, 5))
        table, moves = await self._solos.game(setter, dice.choice(("win", "win", "resign")), dice)
        await self._challenges.hold(setter, table.table, moves, takers, dice)

    async def _solo(self, dice):
        await self._solos.spend(*self._some_devices(2, dice), dice)

    async def _club_life(self, dice):
        await self._clubs.stir(dice.choice(self.devices), dice)

    async def _visit(self, dice):
        await self._visitors.visit(self._some_devices(2, dice), dice)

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
