"""A day's post and a month's end wait until the day is final."""

from datetime import UTC, date

from samedeal.play.days import Days
from samedeal.play.results.counting import Counting
from samedeal.settings import Settings
from samedeal.store import Store
from samedeal.store.redis.link import RedisLink
from tests.support.site import settled


async def test_an_attempt_that_is_ended_after_the_close_holds_its_day_open(sites, clock):
    site = await sites.start()
    table = (await (await site.client()).daily("tripeaks")).table
    await site.stop()
    await clock.set("2026-03-11T08:00:00+00:00")
    async with RedisLink(clock.url) as link:
        store = Store.over(link, Settings().keep_ms)
        is_final = Counting(store, Days(UTC)).is_final
        assert (await store.tables.current_summary(table)).status == "timed_out"
        assert not await is_final(date(2026, 3, 10))
        assert await is_final(date(2026, 3, 9))

        await sites.start()
        await settled(clock.redis)
        assert await is_final(date(2026, 3, 10))
