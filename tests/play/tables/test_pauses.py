"""Redis's clock is frozen, so times here are exact, but for a pause that begins with a departure.

The worker dates that back by the real time that it took to tell Redis.
"""

import asyncio
import math
import signal
import time

import pytest

from samedeal.settings import Intervals
from samedeal.store import keys
from samedeal_protocol import requests
from tests.support.command import serve
from tests.support.daily import stock_winnable
from tests.support.deals import WINNABLE, hinted_line
from tests.support.proxy import Proxy
from tests.support.site import eventually, play, refused, settled, start_race

MINUTE, HOUR = 60_000, 3_600_000
LINE = hinted_line("tripeaks")


@pytest.fixture(autouse=True)
async def _frozen(clock):
    await clock.freeze()


async def dealt(client):
    return (await client.solo("tripeaks", WINNABLE["tripeaks"])).table


def real_ms_since(started):
    return math.ceil((time.monotonic() - started) * 1000)


async def until_paused(clock, table):
    await eventually(lambda: clock.redis.hexists(keys.table(table), "paused_at"))


async def until_shown_on(clock, table, connections):
    async def counted():
        return len((await clock.redis.hget(keys.table(table), "shown_on")).split()) == connections

    await eventually(counted)


async def test_pauses_add_up_and_the_time_stays_whole(site, clock):
    ada = await site.client()
    table = await dealt(ada)
    await clock.advance(minutes=1)
    for _ in range(2):
        paused = await ada.pause(table)
        await clock.advance(hours=7)
    assert (paused.paused, paused.paused_ms) == (True, 7 * HOUR)

    resumed = [await ada.pause(table, False) for _ in range(2)]
    assert {(each.paused, each.paused_ms) for each in resumed} == {(False, 14 * HOUR)}
    await clock.advance(minutes=2)
    await ada.pause(table)
    await clock.advance(minutes=30)
    await play(ada, table, LINE)
    await clock.advance(hours=1)
    won = await ada.pause(table)
    assert (won.status, won.paused) == ("won", False)
    assert (won.paused_ms, won.time_ms) == (14 * HOUR + 30 * MINUTE, 14 * HOUR + 33 * MINUTE)
    compared = (await site.internal(ada, f"/comparison/{table}"))["comparison"]
    assert compared["played_ms"] == 3 * MINUTE
    challenge = await site.api(ada, "POST", "/challenges", {"table": table})
    assert challenge["standings"][0]["time_ms"] == won.time_ms


async def test_only_ones_own_solo_table_pauses(site, clock):
    code, ada, bo = await site.room("Ada", "Bo", seed="any")
    await stock_winnable(clock.redis)
    given_up = (await bo.resign(await dealt(bo))).table
    challenge = (await site.api(bo, "POST", "/challenges", {"table": given_up}))["id"]
    await clock.thaw()
    contests = [
        (await start_race(code, ada, bo))[0],
        (await ada.daily("tripeaks")).table,
        (await ada.request(requests.ChallengePlay(challenge))).table,
    ]
    for table in contests:
        with refused("forbidden", "cannot_pause"):
            await ada.pause(table)
        await ada.request(requests.TableClose(table))
        assert not (await ada.open(table)).paused
    with refused("forbidden", "not_own_table"):
        await ada.pause(await dealt(bo))


async def test_it_pauses_when_the_last_connection_closes_on_any_worker(sites, clock):
    one, other = await sites.start(), await sites.start()
    opener = await one.wire()
    tapper = await other.wire(token=opener.token)
    table = (await opener.ask("solo", game="tripeaks", seed="any"))["table"]
    await tapper.ask("tap", table=table, seq=1, move="draw")
    await opener.socket.close()
    await until_shown_on(clock, table, 1)
    await clock.advance(minutes=5)
    left = time.monotonic()
    tapper.cut()
    await until_paused(clock, table)
    telling_ms = real_ms_since(left)
    await clock.advance(hours=14)

    back = await one.client(token=opener.token)
    opened = await back.open(table)
    assert opened.paused
    assert 14 * HOUR <= opened.paused_ms <= 14 * HOUR + telling_ms
    with refused("illegal_move"):
        await back.tap(table, "redo")
    assert (await back.open(table)).paused
    await back.tap(table, "draw")
    assert not (await back.open(table)).paused


async def test_closing_a_table_pauses_it_unless_another_connection_shows_it(site, clock):
    phone = await site.client()
    laptop, table = await site.client(token=phone.token), await dealt(phone)
    await laptop.open(table)
    for _ in range(2):
        await phone.request(requests.TableClose(table))
    assert not (await laptop.open(table)).paused
    await clock.advance(minutes=5)
    left = time.monotonic()
    await laptop.request(requests.TableClose(table))
    telling_ms = real_ms_since(left)
    await clock.advance(minutes=3)
    assert 3 * MINUTE <= (await phone.open(table)).paused_ms <= 3 * MINUTE + telling_ms


async def test_the_silence_of_a_connection_that_vanished_counts_as_paused(sites, clock):
    tick_ms = 100
    site = await sites.start(intervals=Intervals(heartbeat_s=tick_ms / 1000))
    far, proxy = await site.proxied()
    wire = await far.wire()
    table = (await wire.ask("solo", game="tripeaks", seed="any"))["table"]
    await clock.advance(minutes=1)
    heard = time.monotonic()
    await wire.ask("ping")
    proxy.losing.update(("up", "down"))
    await until_paused(clock, table)
    silent_ms = real_ms_since(heard)
    opened = await (await site.client(token=wire.token)).open(table)
    # The first of the thirty ticks can come as soon as the silence begins.
    assert 30 * tick_ms <= opened.paused_ms <= silent_ms + tick_ms


async def test_a_game_left_while_redis_is_away_is_paused_from_when_it_was_left(sites, clock):
    proxy = await sites.stack.enter_async_context(Proxy(clock.url.removeprefix("unix://")))
    site = await sites.start(redis_url=f"redis://127.0.0.1:{proxy.port}")
    wire = await site.wire()
    table = (await wire.ask("solo", game="tripeaks", seed="any"))["table"]
    await clock.advance(minutes=1)

    async def tried():
        return table.encode() in proxy.vanished

    proxy.losing.add("up")
    left = time.monotonic()
    wire.cut()
    await eventually(tried)
    proxy.cut()
    await until_paused(clock, table)
    telling_ms = real_ms_since(left)
    opened = await (await site.client(token=wire.token)).open(table)
    # It tries again after a second.
    assert 1000 <= opened.paused_ms <= telling_ms


async def test_a_game_whose_worker_was_killed_is_paused_from_its_last_move(sites, site, clock):
    doomed = await serve(sites.stack, "--port", 0, "--pool-size", 0, "--redis-url", clock.url)
    wire = await doomed.site.wire()
    table = (await wire.ask("solo", game="tripeaks", seed="any"))["table"]
    await clock.advance(seconds=5)
    await wire.ask("tap", table=table, seq=1, move="draw")
    await doomed.stop(signal.SIGKILL)
    await clock.advance(hours=14)
    opened = await (await site.client(token=wire.token)).open(table)
    assert (opened.paused, opened.paused_ms) == (True, 14 * HOUR)


async def test_a_server_that_shuts_down_waits_until_its_games_are_paused(sites, clock):
    site = await sites.start()
    wire = await site.wire()
    table = (await wire.ask("solo", game="tripeaks", seed="any"))["table"]
    await clock.redis.client_pause(60_000, all=False)
    stopping = asyncio.create_task(site.stop())
    await asyncio.wait([stopping], timeout=0.3)
    await clock.redis.client_unpause()
    await stopping
    assert await clock.redis.hexists(keys.table(table), "paused_at")


async def test_a_game_stored_before_there_were_pauses_was_paused_at_its_last_move(site, clock):
    ada = await site.client()
    table = await dealt(ada)
    await clock.advance(minutes=2)
    await ada.tap(table, "draw")
    await clock.redis.hdel(keys.table(table), "seen_ms", "shown_on", "paused_ms")
    await clock.advance(hours=14)
    assert (await (await site.client(token=ada.token)).open(table)).paused_ms == 14 * HOUR


async def test_a_game_that_is_taken_up_again_keeps_its_pauses_off_the_clock(site, clock):
    ada = await site.client()
    table = await dealt(ada)
    await clock.advance(minutes=1)
    await ada.pause(table)
    await clock.advance(hours=14)
    await ada.tap(table, LINE[0])
    await ada.resign(table)
    assert (await ada.request(requests.TableContinue(table))).paused_ms == 14 * HOUR
    assert (await ada.request(requests.TableRetry(table, at=0))).paused_ms == 0


async def test_the_board_keeps_the_whole_time(site, clock):
    ada = await site.client()
    await stock_winnable(clock.redis)
    table = (await ada.solo("tripeaks")).table
    await ada.pause(table)
    await clock.advance(hours=1)
    await play(ada, table, LINE)
    await clock.thaw()
    await settled(clock.redis)
    assert (await site.board(ada, "fastest"))["entries"][0]["time_ms"] == HOUR
