"""Puts together all that one worker needs to serve games."""

import asyncio
from zoneinfo import ZoneInfo

from samedeal.play.admission import Admission
from samedeal.play.challenges import Challenges
from samedeal.play.clubs import Clubs
from samedeal.play.dailies import Dailies
from samedeal.play.daily_views import DailyViews
from samedeal.play.days import Days
from samedeal.play.dead_ends import DeadEnds
from samedeal.play.devices import Devices
from samedeal.play.feed import Feed
from samedeal.play.leaderboards import Leaderboards
from samedeal.play.ledger import Ledger
from samedeal.play.moderation import Moderation
from samedeal.play.players import Players
from samedeal.play.pool import Pool
from samedeal.play.profiles import Profiles
from samedeal.play.races import Starter
from samedeal.play.removals import Removals
from samedeal.play.replays import Replays
from samedeal.play.rooms import Rooms
from samedeal.play.settings import Settings
from samedeal.play.settler import Settler
from samedeal.play.sign_ins import SignIns
from samedeal.play.spoilers import Spoilers
from samedeal.play.table_cache import TableCache
from samedeal.play.tables import Tables
from samedeal.play.under_way import UnderWay
from samedeal.play.workshop import Workshop
from samedeal.store import Store
from samedeal.store.link import RedisLink


class Play:
    """It holds nothing that Redis does not."""

    def __init__(self, link: RedisLink, settings: Settings) -> None:
        store = Store.over(link, settings.keep_ms)
        days = Days(ZoneInfo(settings.time_zone))
        cache = TableCache(store.tables)
        ledger = Ledger(store, days)
        self.workshop = workshop = Workshop(settings.solvers)
        self.pool = pool = Pool(store.pool, workshop, settings.pool_size)

        self.settings = settings
        self.link = link
        self.players = Players(store.players, settings)
        self.devices = Devices(store)
        self.sign_ins = SignIns()
        self.spoilers = spoilers = Spoilers(cache, store, days)
        self.dead_ends = dead_ends = DeadEnds(cache, workshop)
        self.tables = Tables(store, cache, spoilers, pool, workshop, dead_ends, ledger, settings)
        self.replays = Replays(store, spoilers, workshop)
        self.rooms = Rooms(store, Starter(pool, workshop, settings), settings)
        self.feed = Feed(self.rooms, store.news, self.sign_ins)
        self.dailies = Dailies(store, self.tables, spoilers, pool, ledger, days)
        self.daily_views = DailyViews(store, days)
        self.challenges = Challenges(store, self.tables, spoilers, days, settings)
        self.clubs = Clubs(store, settings)
        self.leaderboards = Leaderboards(store, self.clubs, spoilers, days)
        self.profiles = Profiles(store, spoilers, self.clubs, days)
        self.under_way = UnderWay(store, days)
        self.admission = Admission(store, self.rooms, self.clubs)
        self.moderation = Moderation(store, self.devices)
        self.settler = Settler(
            store.pending, ledger, Removals(store, ledger, self.rooms, self.clubs)
        )

    async def run(self) -> None:
        """Does the background work until cancelled."""
        try:
            await asyncio.gather(
                self.feed.run(), self.rooms.sweep(), self.settler.run(), self.pool.keep_filled()
            )
        finally:
            await self.workshop.close()
