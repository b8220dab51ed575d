"""How simulated players spend an evening on a series, with big screens watching."""

from dataclasses import replace

from samedeal_protocol import requests
from tests.faults.journal import Arranged
from tests.faults.racing import HostedRace, as_host

GUESTS = 5
_TWISTS = ("head start", "sit out", "hand over", "leave", "come late")
# Enough to win on, though a fault may hold its owner up.
_DECISIVE_S = 20


class Evening:
    """A warm-up and then a series, in which each of the twists falls in some round.

    Each guest has a part, so that two are left to race when all the twists fall together.
    """

    def __init__(self, plan, journal, racing, guests, screens, dice):
        self._plan = plan
        self._journal = journal
        self._racing = racing
        self._screens = screens
        self._dice = dice
        self._members = guests[:-1]
        self._fast, self._slow, self._sitter, self._leaver, self._latecomer = guests
        self._head_starts = {}

    async def spend(self, time_to_go):
        """Leaves the series unfinished if `time_to_go` says so between two rounds."""
        dice = self._dice
        self._code = code = await self._racing.gather(self._members)
        async with self._plan.patiently(f"a view of {code}"):
            for screen in self._screens:
                await screen.watch(code)
        await self._warm_up()

        races = dice.randint(2, self._plan.longest_series)
        games = list(dict.fromkeys(self._plan.games))
        in_turn = dice.sample(games, len(games)) if dice.random() < 0.8 else None
        series = await self._begin(races, in_turn)
        rounds = {twist: dice.randint(1, races) for twist in _TWISTS}
        for number in range(1, races + 1):
            if time_to_go():
                break
            twists = {twist for twist, due in rounds.items() if due == number}
            # A midnight can cut that race off, and play goes on until one has been won.
            if not self._journal.occasions["won on a head start"]:
                twists.add("head start")
            turn = in_turn and in_turn[(number - 1) % len(in_turn)]
            await self._round((series, number, races), turn, twists)
        else:
            self._journal.occasions["series completed"] += 1
        await self._racing.disperse(self._members, code)

    async def _warm_up(self):
        """Its points must not reach the series."""
        race = HostedRace(self._code, 1, "tripeaks", self._members, self._members, "played out")
        await self._racing.hold(race, Arranged.of(race), self._dice)
        for screen in self._screens:
            await self._racing.see_results(screen, self._code, 1)

    async def _begin(self, races, games):
        request = requests.RoomSeries(self._code, races, games and tuple(games), key="evening")
        async with self._plan.patiently(f"the series of {self._code}"):
            await as_host(self._members, request)
            return (await self._fast.until(lambda: self._fast.rooms[self._code].series)).id

    async def _round(self, round_of, turn, twists):
        """The host chooses a game each time, which gives way to the one whose `turn` it is."""
        code, members, dice = self._code, list(self._members), self._dice
        number = round_of[1] + 1
        async with self._plan.patiently(f"the changes before race {number} of {code}"):
            await self._sitter.sit_out(code, "sit out" in twists)
            await self._give_head_starts(decisive="head start" in twists)
            if "hand over" in twists:
                await self._hand_over(dice.choice(members[1:]))

        racers = [each for each in members if not (each is self._sitter and "sit out" in twists)]
        aims = {self._leaver: "leave"} if "leave" in twists else {}
        race = HostedRace(code, number, dice.choice(self._plan.games), members, racers, None, aims)
        if "head start" in twists:
            race = replace(race, ending="sprint", aims=aims | {self._slow: "win late"})
        arranged = Arranged.of(race, self._head_starts, round_of)
        arranged = arranged._replace(game=turn or race.game)
        latecomers = [self._latecomer] if "come late" in twists else []
        await self._racing.hold(race, arranged, dice, latecomers)

        self._members = [each for each in (*members, *latecomers) if each not in aims]
        for onlooker in (*self._screens, *(each for each in self._members if each not in racers)):
            await self._racing.see_results(onlooker, code, number)
        if _overtook(self._fast.rooms[code].standings, arranged.head_starts):
            self._journal.occasions["won on a head start"] += 1

    async def _give_head_starts(self, *, decisive):
        """Each stays until changed. The decisive one is cut back, as a Sprint would wait for it."""
        seconds = {}
        if decisive:
            seconds = {self._slow: _DECISIVE_S, self._sitter: self._dice.choice((0, 0, 1))}
        elif self._head_starts.get(self._slow) == _DECISIVE_S:
            seconds = {self._slow: self._dice.choice((0, 1))}
        for member, given in seconds.items():
            request = requests.RoomHeadStart(self._code, member.player.id, given)
            await as_host(self._members, request)
        self._head_starts |= seconds

    async def _hand_over(self, heir):
        await as_host(self._members, requests.RoomHandOver(self._code, heir.player.id))
        await heir.until(lambda: heir.rooms[self._code].host == heir.player.id)


def _overtook(standings, head_starts):
    """Whether a head start should have put one winner before a faster one."""
    won = [row for row in standings if row.time_ms]
    times = [(row.time_ms, row.time_ms - head_starts.get(row.player.id, 0)) for row in won]
    return bool(times) and min(times) != min(times, key=lambda both: both[1])
