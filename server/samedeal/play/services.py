"""Puts together all that one worker needs to serve games."""

import asyncio
import contextlib
from zoneinfo import ZoneInfo

from samedeal.play.accounts.admission import Admission
from samedeal.play.accounts.cleanup import Cleanup
from samedeal.play.accounts.moderation import Moderation
from samedeal.play.accounts.profiles import Profiles
from samedeal.play.accounts.reports import Reports
from samedeal.play.accounts.under_way import UnderWay
from samedeal.play.challenges.listing import ChallengeLists
from samedeal.play.challenges.service import Challenges
from samedeal.play.clubs.service import Clubs
from samedeal.play.dailies.service import Dailies
from samedeal.play.dailies.views import DailyViews
from samedeal.play.days import Days
from samedeal.play.deals.pool import Pool
from samedeal.play.leaderboards.service import Leaderboards
from samedeal.play.leagues.service import Leagues
from samedeal.play.live.feed import Feed, Listener
from samedeal.play.matchmaking.crowd import Crowd
from samedeal.play.matchmaking.service import Matchmaking
from samedeal.play.matchmaking.starts import QuickStarts
from samedeal.play.news.service import News
from samedeal.play.packing.service import Packing
from samedeal.play.pending.agenda import Agenda
from samedeal.play.pending.company import Company
from samedeal.play.pending.runner import PendingRunner
from samedeal.play.pending.subscribers import subscribers
from samedeal.play.players.blocklist import Blocklist
from samedeal.play.players.devices import Devices
from samedeal.play.players.identity import Players
from samedeal.play.players.token_watch import TokenWatch
from samedeal.play.results.counting import Counting
from samedeal.play.rooms.club_rooms import ClubRooms
from samedeal.play.rooms.head_starts import Allowances
from samedeal.play.rooms.past_races import PastRaces
from samedeal.play.rooms.race_start import RaceStarter
from samedeal.play.rooms.service import Rooms
from samedeal.play.searches.processes import Searches
from samedeal.play.series.results import SeriesTables
from samedeal.play.series.service import SeriesHosting
from samedeal.play.statistics.service import Statistics
from samedeal.play.status.roll import Roll
from samedeal.play.status.service import Overview
from samedeal.play.tables.cache import TableCache
from samedeal.play.tables.dead_ends import DeadEnds
from samedeal.play.tables.pauses import Pauses
from samedeal.play.tables.replays import Replays
from samedeal.play.tables.service import Tables
from samedeal.play.tables.spoilers import Spoilers
from samedeal.play.webhooks.service import Webhooks
from samedeal.settings import Settings
from samedeal.store import Store
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.link import RedisLink

_PREPARE_AGAIN_S = 1


class Play:
    """It keeps only caches: all state is in Redis."""

    def __init__(self, link: RedisLink, settings: Settings) -> None:
        store = Store.over(link, settings.keep_ms)
        days = Days(ZoneInfo(settings.time_zone))
        blocklist = Blocklist(settings.blocklist)
        cache = TableCache(store.tables)
        counting = Counting(store, days)
        self.searches = searches = Searches(settings.solvers)
        self.pool = pool = Pool(store.pool, searches, settings.games, settings.pool_size)

        self.settings = settings
        self.link = link
        self._prepared = False
        self.players = Players(store.players, blocklist, settings)
        self.devices = Devices(store)
        self.token_watch = TokenWatch()
        self.spoilers = spoilers = Spoilers(cache, store, days)
        self.dead_ends = dead_ends = DeadEnds(cache, searches)
        self.tables = Tables(store, cache, spoilers, pool, searches, dead_ends, counting, settings)
        self.pauses = Pauses(store, cache)
        self.replays = Replays(store, spoilers, searches)
        self.race_starter = RaceStarter(store.rooms, pool, searches, settings)
        self.quick_starts = QuickStarts(store.rooms, self.race_starter, settings)
        self.rooms = Rooms(store, self.race_starter, self.quick_starts.start, settings)
        self.past_races = past_races = PastRaces(store)
        self.allowances = Allowances(store, self.rooms, past_races, days)
        self.series_hosting = SeriesHosting(store, self.rooms, settings)
        self.series_tables = SeriesTables(store, past_races)
        self.matchmaking = Matchmaking(store, self.quick_starts, settings)
        self.crowd = Crowd(store.matches)
        self.dailies = Dailies(store, self.tables, spoilers, pool, counting, days, settings)
        self.challenges = Challenges(store, self.tables, spoilers, days, settings)
        self.clubs = Clubs(store, blocklist, days, settings)
        self.daily_views = DailyViews(store, self.clubs, days, settings)
        self.leaderboards = Leaderboards(store, self.clubs, spoilers, days)
        self.profiles = Profiles(store, spoilers, self.clubs, days, counting)
        self.under_way = UnderWay(store, days)
        self.admission = Admission(store, self.rooms, self.clubs)
        self.moderation = Moderation(store, self.devices)
        cleanup = Cleanup(store, counting, self.rooms, self.clubs)
        self.statistics = Statistics(store, cache, counting)
        self.challenge_lists = ChallengeLists(store)
        self.club_rooms = ClubRooms(store, self.clubs, self.rooms)
        self.news = News(store, self.clubs, self.club_rooms, days, settings)
        self.leagues = leagues = Leagues(store, self.clubs, counting, days)
        self.webhooks = webhooks = Webhooks(store, self.clubs, counting, days, settings)
        company = Company(store, self.clubs, self.news, leagues, webhooks)
        self.packing = packing = Packing(store)
        self.pending = PendingRunner(
            store.pending, subscribers(counting, cleanup, company, leagues, webhooks, packing)
        )
        self.agenda = Agenda(store.pending, self.pending.take_turn, self.rooms.sweep)
        self.reports = Reports(store)
        roll = Roll(store, self.token_watch)
        self.overview = Overview(store, roll)
        listeners: list[Listener] = [self.token_watch, self.agenda, roll]
        self.feed = Feed(self.rooms, store.news, listeners, settings.intervals)

    async def prepare(self) -> None:
        """Call it before serving. If Redis is not ready, `run` keeps trying."""
        with contextlib.suppress(StoreUnavailable):
            await self.packing.upgrade()
            await self.dailies.learn_days()
            self._prepared = True

    async def run(self) -> None:
        """Does the background work until cancelled."""
        try:
            await asyncio.gather(
                self.feed.run(),
                self._work_off_pending(),
                self.pool.keep_filled(),
                self.crowd.keep_reporting(),
                self.pauses.keep_lease(),
            )
        finally:
            self.pending.close()
            self.quick_starts.close()
            await asyncio.gather(self.feed.close(), self.pauses.close(), self.searches.close())

    async def _work_off_pending(self) -> None:
        # Nothing may be packed in a store that an older server would still open.
        while not self._prepared:
            await asyncio.sleep(_PREPARE_AGAIN_S)
            await self.prepare()
        await asyncio.gather(self.agenda.run(), self.packing.pack_stored())
