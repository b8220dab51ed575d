"""One run: the processes, the play, the faults on their schedule, and then the checker."""

import asyncio
import contextlib
import time
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from redis.exceptions import RedisError

from samedeal.store import keys
from tests.faults import check_games, check_quick, check_series
from tests.faults.check_results import results_add_up
from tests.faults.crowd import Crowd
from tests.faults.injection import Saboteur
from tests.faults.journal import Finding, Journal
from tests.faults.plan import MIDNIGHT
from tests.faults.playing import Repertoire
from tests.faults.quick import FULL
from tests.faults.racing import ENDINGS
from tests.faults.recount import Recount
from tests.faults.servers import Server
from tests.faults.snapshot import read_tables, take_snapshot, waiting_in
from tests.faults.stores import Store, until
from tests.support.balancer import Balancer
from tests.support.polling import pause
from tests.support.site import Site

# A Sunday, three days before a new month.
_FIRST_DAY = date(2026, 3, 29)
_RESTOCK_S = 0.1
_WATCH_S = 0.5


@dataclass(frozen=True)
class Report:
    """`faults` counts those that were seen to take effect, and `figures` what was played."""

    findings: list[Finding]
    faults: Counter
    figures: Counter

    @property
    def broken_rules(self):
        return {finding.rule for finding in self.findings}


async def run(plan, valkey, folder, package=None, say=lambda _: None):
    """`package` is a folder that holds a changed copy of the server, to run in its place."""
    async with contextlib.AsyncExitStack() as stack:
        noon = f"{_FIRST_DAY}T12:00:00+00:00"
        store = await Store.start(stack, plan.store, valkey, folder / "redis", noon)
        servers = [Server(stack, store, plan, package) for _ in range(plan.servers)]
        await asyncio.gather(*(server.start() for server in servers))
        balancer = await stack.enter_async_context(Balancer(*(each.port for each in servers)))
        going = _Run(plan, store, servers, say)
        async with contextlib.AsyncExitStack() as devices:
            await going.crowd.arrive(devices, balancer.port)
            await going.play()
        return await going.check(Site(balancer.port, stack))


class _Run:
    def __init__(self, plan, store, servers, say):
        self._plan = plan
        self._store = store
        self._servers = servers
        self._say = say
        self._journal = Journal()
        self._repertoire = Repertoire(plan.games)
        self._days = [_FIRST_DAY]
        self._faults = Counter()
        self.crowd = Crowd(plan, self._journal, self._repertoire)

    async def play(self):
        """Ends early once a player is in trouble, as the rest would prove nothing."""
        await self._stock_pool()
        try:
            async with asyncio.TaskGroup() as tasks:
                self.crowd.begin(tasks)
                tasks.create_task(self._keep_pool_stocked())
                ends = [self._follow_schedule(), self._journal.troubled.wait()]
                if self._plan.watch_logs:
                    ends.append(self._something_added())
                await asyncio.wait(map(tasks.create_task, ends), return_when="FIRST_COMPLETED")
                raise _Over
        except* _Over:
            pass

    async def check(self, site):
        plan, journal, store = self._plan, self._journal, self._store
        await asyncio.gather(store.heal(), *(server.up() for server in self._servers))
        # By the next noon, whatever was left open has run out of time.
        self._days.append(self._days[-1] + timedelta(days=1))
        await store.clock.set(f"{self._days[-1]}T12:00:00+00:00")
        findings = [*journal.troubles, *await self._left_pending()]

        snapshot = await take_snapshot(store)
        findings += check_games.nothing_added(snapshot.tables, journal)
        findings += check_games.legal_logs(snapshot, journal, with_mirrors=not plan.lossy)
        findings += check_games.one_outcome(snapshot, journal, with_mirrors=not plan.lossy)
        findings += check_games.one_attempt(snapshot, journal)
        findings += check_quick.quick_rooms(snapshot, journal, with_mirrors=not plan.lossy)
        findings += check_series.no_cards_for_watchers(journal)
        findings += await check_series.series_served(site, snapshot)
        lost = list(check_games.nothing_lost(snapshot, journal))
        if not plan.lossy:
            players = [devices[0] for devices in self.crowd.players]
            findings += [*lost, *await results_add_up(site, snapshot, players, self._days)]
            findings += check_series.as_arranged(snapshot, journal)
            findings += check_series.series_told(snapshot, journal)
            findings += check_quick.one_seat(snapshot, journal)
        lines = (line for server in self._servers for line in server.log)
        errors = (line for line in lines if "level=error" in line or "Traceback" in line)
        findings += (Finding("no errors", line.strip()) for line in errors)
        return Report(findings, self._faults, self._figures(snapshot, len(lost)))

    async def _follow_schedule(self):
        plan, journal = self._plan, self._journal
        saboteur = Saboteur(self._store, self._servers, self.crowd, journal, plan.dice("faults"))
        steps = plan.schedule()
        keenest = self.crowd.new_day(self._days[-1])
        for number, step in enumerate(steps, 1):
            await journal.reaches(plan.taps * number // (len(steps) + 1))
            began = time.monotonic()
            if step == MIDNIGHT:
                await asyncio.wait([keenest])
                await self._pass_midnight()
                keenest = self.crowd.new_day(self._days[-1])
            else:
                try:
                    await saboteur.cause(step)
                except TimeoutError:
                    journal.trouble(f"Play or Redis stood still before or after: {step}")
                    return
                self._faults[step] += 1
            took_s = time.monotonic() - began
            self._say(f"{number}/{len(steps)} {step} ({took_s:.1f} s), {journal.taps} taps")
        while not self._played_enough():
            await journal.reaches(journal.taps + 1)
        await self.crowd.finish()

    def _played_enough(self):
        plan, journal = self._plan, self._journal
        seen = {*ENDINGS, *plan.occasions} <= {*journal.endings, *journal.occasions}
        return journal.taps >= plan.taps and seen and journal.saw_every_outcome

    async def _something_added(self):
        while not any(check_games.nothing_added(await read_tables(self._store), self._journal)):
            await pause(_WATCH_S)

    async def _pass_midnight(self):
        """The clock jumps to the day's last moment, with games open, and runs on from there."""
        async with self.crowd.steady_clock:
            await self._store.clock.set(f"{self._days[-1]}T23:59:59.8+00:00")
        await asyncio.sleep(0.2)
        self._days.append(self._days[-1] + timedelta(days=1))

    async def _stock_pool(self):
        for game, seeds in self._repertoire.seeds.items():
            key = keys.pool(game, "easy")
            await (await self._store.primary(key)).client.sadd(key, *seeds)

    async def _keep_pool_stocked(self):
        while True:
            await pause(_RESTOCK_S)
            with contextlib.suppress(RedisError):
                await self._stock_pool()

    async def _left_pending(self):
        async def nothing_waits():
            return not await waiting_in(self._store)

        try:
            await until(nothing_waits)
        except TimeoutError:
            return [Finding("nothing pending", key) for key in await waiting_in(self._store)]
        return []

    def _figures(self, snapshot, lost):
        tables, journal = snapshot.tables.values(), self._journal
        players = {table.player for table in tables}
        recounts = [Recount(snapshot, game, self._days[-1]) for game in set(self._plan.games)]
        careers = [recount.career(player) for recount in recounts for player in players]
        figures = Counter({"taps acknowledged": journal.taps, "acknowledged taps lost": lost})
        figures["days"] = len({table.day for table in tables if table.day})
        figures["races"] = len(snapshot.races)
        figures["rematches"] = sum(race.number > 1 for race in snapshot.races)
        figures.update({f"races: {ending}": count for ending, count in journal.endings.items()})
        figures.update(_series_figures(snapshot))
        figures["races won on a head start"] = journal.occasions["won on a head start"]
        figures["series tallies told"] = len(journal.tallies_seen)
        figures["quick requests"] = len(journal.quick_seats)
        figures.update(_quick_figures(snapshot))
        figures.update(sorted(f"{'daily' if t.day else 'race'} tables {t.status}" for t in tables))
        figures["hints"] = sum(table.hints for table in tables)
        figures["rating changes"] = sum(len(c) for each in recounts for c in each.ratings.values())
        figures["longest streak"] = max((each["best_streak"] for each in careers), default=0)
        return figures


def _series_figures(snapshot):
    rounds = Counter(race.series for race in snapshot.races if race.series)
    return {
        "series": len(snapshot.series),
        "series completed": sum(rounds[each] == races for each, races in snapshot.series.items()),
        "series races": rounds.total(),
        "races with a head start": sum(any(race.head_starts.values()) for race in snapshot.races),
    }


def _quick_figures(snapshot):
    lineups = [race.tables for race in snapshot.races if race.room in snapshot.quick_rooms]
    return {
        "quick races": len(lineups),
        "quick races full": sum(len(tables) == FULL for tables in lineups),
        "quick races with a bot": sum(any(table.bot for table in tables) for tables in lineups),
    }


class _Over(Exception):
    """Ends all the tasks of play."""
