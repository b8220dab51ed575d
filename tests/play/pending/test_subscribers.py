"""Several subscribers follow one event, each with its own stored copy."""

import asyncio

import pytest

from samedeal.model.pending import Pending
from samedeal.play.pending.runner import PendingRunner, Subscriber
from samedeal.store import keys
from samedeal.store.pending import PendingStore
from samedeal.store.redis.errors import StoreUnavailable
from samedeal.store.redis.link import RedisLink

LIST = keys.pending("00")


@pytest.fixture
async def store(redis, redis_url):
    async with RedisLink(redis_url) as link:
        yield PendingStore(link)


def noting(name, heard, before=None):
    async def handle(subject):
        if before:
            await before()
        heard.append((name, subject))

    return Subscriber(name, {"race": handle})


async def work_off(runner):
    await asyncio.gather(*await runner.start_due())


async def test_each_subscriber_hears_each_event_once_and_oldest_first(store, redis):
    await redis.zadd(LIST, {"race:a:late": 2, "race:b:early": 1})
    heard = []
    runner = PendingRunner(store, [noting("ratings", heard), noting("series", heard)])
    for _ in range(2):
        await work_off(runner)
    for name in ("ratings", "series"):
        assert [subject for who, subject in heard if who == name] == ["b:early", "a:late"]
    assert not await redis.exists(LIST)


async def test_one_that_fails_is_put_off_alone(store, redis):
    async def fail():
        raise ValueError

    await redis.zadd(LIST, {"race:a": 1})
    heard = []
    await work_off(PendingRunner(store, [noting("bad", heard, fail), noting("good", heard)]))
    assert (heard, await redis.zrange(LIST, 0, -1)) == ([("good", "a")], ["race/bad:a"])

    await redis.zadd(LIST, {"race/bad:a": 1})
    await work_off(PendingRunner(store, [noting("bad", heard), noting("good", heard)]))
    assert heard == [("good", "a"), ("bad", "a")]


async def test_one_that_hangs_delays_no_other_and_its_copies_outlive_the_worker(store, redis):
    heard = []
    dying = PendingRunner(
        store, [noting("slow", heard, asyncio.Event().wait), noting("quick", heard)]
    )
    await redis.zadd(LIST, {"race:a": 1})
    slow, quick = await dying.start_due()
    await quick
    await redis.zadd(LIST, {"race:b": 2})
    await work_off(dying)
    assert heard == [("quick", "a"), ("quick", "b")]
    assert await dying.backlog() == {Pending(1, "race", "a", "00"), Pending(2, "race", "b", "00")}

    slow.cancel()
    await work_off(PendingRunner(store, [noting("slow", heard), noting("quick", heard)]))
    assert heard[2:] == [("slow", "a"), ("slow", "b")]


async def test_an_event_that_comes_again_while_it_is_handled_is_handled_again(store, redis):
    async def again():
        if not heard:
            await redis.zadd(LIST, {"race:a": 2})
            await other_worker.start_due()

    heard = []
    other_worker = PendingRunner(store, [noting("only", [], fail_to_reach_redis)])
    runner = PendingRunner(store, [noting("only", heard, again)])
    await redis.zadd(LIST, {"race:a": 1})
    await work_off(runner)
    assert await redis.zrange(LIST, 0, -1, withscores=True) == [("race/only:a", 2)]
    await work_off(runner)
    assert heard == [("only", "a")] * 2


async def fail_to_reach_redis():
    raise StoreUnavailable


async def test_what_a_later_version_listed_is_left_for_it(store, redis):
    await redis.zadd(LIST, {"series:a": 1, "race/webhooks:a": 2})
    heard = []
    await work_off(PendingRunner(store, [noting("ratings", heard)]))
    assert (heard, await redis.zrange(LIST, 0, -1)) == ([], ["series:a", "race/webhooks:a"])


async def test_a_long_event_holds_up_only_later_events_about_its_own_subject(store, redis):
    heard, finish = [], asyncio.Event()

    async def delete(player):
        if player == "veteran":
            await finish.wait()
        heard.append(f"deleted {player}")

    async def rename(player):
        heard.append(f"renamed {player}")

    accounts = Subscriber("accounts", {"player": delete, "name": rename}, at_once=4)
    runner = PendingRunner(store, [accounts])
    await redis.zadd(LIST, {"player:veteran": 1})
    long = await runner.start_due()
    await redis.zadd(LIST, {"name:veteran": 2, "player:newcomer": 3, "name:other": 4})
    await work_off(runner)
    assert heard == ["deleted newcomer", "renamed other"]
    finish.set()
    await asyncio.gather(*long)
    await work_off(runner)
    assert heard[2:] == ["deleted veteran", "renamed veteran"]
