"""One run: the processes, the play, the faults on their schedule, and then the checker."""

import asyncio
import contextlib
import time
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from redis.exceptions import RedisError

from samedeal.store import keys
from tests.faults.backup import Backup
from tests.faults.chat import FickleChat
from tests.faults.check_games import nothing_added
from tests.faults.check_packing import copy_before_packing
from tests.faults.checker import check_played, check_restored, logged_errors
from tests.faults.crowd import Crowd
from tests.faults.figures import figures_of
from tests.faults.injection import Saboteur
from tests.faults.journal import Finding, Journal
from tests.faults.plan import BACKUP, MIDNIGHT
from tests.faults.playing import Repertoire
from tests.faults.racing import ENDINGS
from tests.faults.servers import Server, command
from tests.faults.snapshot import read_tables
from tests.faults.stores import Store
from tests.support.balancer import Balancer
from tests.support.polling import pause
from tests.support.site import Site

# A Sunday, three days before a new month.
_FIRST_DAY = date(2026, 3, 29)
_DAY = timedelta(days=1)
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
    journal = Journal(_FIRST_DAY)
    async with contextlib.AsyncExitStack() as stack:
        noon = f"{_FIRST_DAY}T12:00:00+00:00"
        store = await Store.start(stack, plan.store, valkey, folder / "redis", noon)
        chat = await stack.enter_async_context(FickleChat.running())
        chat.open(journal, store.clock, plan.dice("chat"))
        flags = ("--confirm-replicas", int(plan.confirm), "--webhook-hosts", chat.host)
        servers = [Server(stack, store, package, *flags) for _ in range(plan.servers)]
        await asyncio.gather(*(server.start() for server in servers))
        balancer = await stack.enter_async_context(Balancer(*(each.port for each in servers)))
        site, repertoire = Site(balancer.port, stack), Repertoire(plan.games)
        crowd = Crowd(
            plan, journal, repertoire, site, store, chat, partial(command, store, package)
        )
        back_up = partial(Backup.take, store, journal, folder / "backup", package)
        going = _Run(plan, journal, store, servers, crowd, repertoire, back_up, say)
        async with contextlib.AsyncExitStack() as devices:
            await crowd.arrive(devices)
            await going.play()
        for trouble in journal.troubles:
            say(trouble.detail)
        await going.wind_up()
        say("checking")
        findings, snapshot = await check_played(site, store, plan, journal)
        findings = [*journal.troubles, *findings, *logged_errors(servers)]
    if going.backup:
        say("restoring")
        async with contextlib.AsyncExitStack() as stack:
            store, server = await going.backup.restore(stack, valkey, package)
            findings += await check_restored(Site(server.port, stack), store, journal, going.backup)
            findings += logged_errors([server])
        journal.occasions["backups restored"] += 1
    return Report(findings, going.faults, figures_of(snapshot, journal))


class _Run:
    def __init__(self, plan, journal, store, servers, crowd, repertoire, back_up, say):
        self._plan = plan
        self._journal = journal
        self._store = store
        self._servers = servers
        self._crowd = crowd
        self._repertoire = repertoire
        self._back_up = back_up
        self._say = say
        self.faults = Counter()
        self.backup = None

    async def play(self):
        """Ends early once a player is in trouble, as the rest would prove nothing."""
        await self._stock_pool()
        try:
            async with asyncio.TaskGroup() as tasks:
                self._crowd.begin(tasks)
                tasks.create_task(self._keep_pool_stocked())
                tasks.create_task(copy_before_packing(self._store, self._journal))
                ends = [self._follow_schedule(), self._journal.troubled.wait()]
                if self._plan.watch_logs:
                    ends.append(self._something_added())
                await asyncio.wait(map(tasks.create_task, ends), return_when="FIRST_COMPLETED")
                raise _Over
        except* _Over:
            pass

    async def wind_up(self):
        """By the next noon, whatever was left open has run out of time."""
        days = self._journal.days
        await asyncio.gather(self._store.heal(), *(server.up() for server in self._servers))
        days.append(days[-1] + _DAY)
        await self._store.clock.set(f"{days[-1]}T12:00:00+00:00")
        for day in days[:-1]:
            if day not in self._journal.closings:
                await self._crowd.see_closed(day)

    async def _follow_schedule(self):
        plan, journal, crowd = self._plan, self._journal, self._crowd
        saboteur = Saboteur(self._store, self._servers, crowd, journal, plan.dice("faults"))
        steps = plan.schedule()
        keenest = crowd.new_day()
        for number, step in enumerate(steps, 1):
            await journal.reaches(plan.taps * number // (len(steps) + 1))
            began = time.monotonic()
            if step == MIDNIGHT:
                await asyncio.wait([keenest])
                await crowd.through_midnight(self._pass_midnight)
                keenest = crowd.new_day()
            elif step == BACKUP:
                self.backup = await self._back_up()
            else:
                try:
                    await saboteur.cause(step)
                except TimeoutError:
                    journal.trouble(f"Play or Redis stood still before or after: {step}")
                    return
                self.faults[step] += 1
            took_s = time.monotonic() - began
            self._say(f"{number}/{len(steps)} {step} ({took_s:.1f} s), {journal.taps} taps")
        await journal.reaches(plan.taps)
        while missing := self._yet_to_happen():
            self._say(f"playing on for {sorted(missing)}")
            while self._yet_to_happen() == missing:
                await journal.reaches(journal.taps + 1)
        self._say("finishing the games")
        await crowd.finish()

    def _yet_to_happen(self):
        plan, journal = self._plan, self._journal
        wanted = {*ENDINGS, *plan.occasions, *(plan.games if plan.every_game else ())}
        if not journal.saw_every_outcome:
            wanted.add("every outcome")
        return wanted - {*journal.endings, *+journal.occasions, *journal.raced}

    async def _something_added(self):
        while not any(nothing_added(await read_tables(self._store), self._journal)):
            await pause(_WATCH_S)

    async def _pass_midnight(self):
        """The clock jumps to the day's last moment, with games open, and runs on from there."""
        days = self._journal.days
        async with self._crowd.steady_clock:
            await self._store.clock.set(f"{days[-1]}T23:59:59.8+00:00")
        await asyncio.sleep(0.25)
        days.append(days[-1] + _DAY)

    async def _stock_pool(self):
        pools = {keys.pool(game, "easy"): seeds for game, seeds in self._repertoire.seeds.items()}
        # All pools share a hash tag.
        stocking = (await self._store.primary(next(iter(pools)))).client.pipeline()
        for key, seeds in pools.items():
            stocking.sadd(key, *seeds)
        await stocking.execute()

    async def _keep_pool_stocked(self):
        while True:
            await pause(_RESTOCK_S)
            with contextlib.suppress(RedisError):
                await self._stock_pool()


class _Over(Exception):
    """Ends all the tasks of play."""
