"""A worker whose many players are kept waiting starts no more games."""

import asyncio

import pytest

from samedeal.web.capacity import LEAST_CROWD
from tests.support.readiness import eventually

# Longer than the window over which a worker judges its load.
STALL_MS = 700


@pytest.fixture
async def site(sites, clock):
    return await sites.start(redis_url=clock.url)


async def kept_waiting(site, clock, player, table, connections):
    """So many connections in all have a tap wait for Redis at once."""
    others = [await site.wire(token=player.token) for _ in range(connections - 1)]
    await clock.redis.client_pause(STALL_MS)
    taps = (each.ask("tap", table=table, seq=1, move="draw") for each in (player, *others))
    assert {answer["t"] for answer in await asyncio.gather(*taps)} == {"diff"}


async def test_a_full_worker_refuses_new_games_and_serves_those_in_play(site, clock):
    ada = await site.wire()
    room = (await ada.ask("room.create", game="golf", seed="1"))["room"]
    daily = (await ada.ask("daily", game="tripeaks"))["table"]
    table = (await ada.ask("solo", game="golf", seed="1"))["table"]
    await kept_waiting(site, clock, ada, table, LEAST_CROWD)

    starts = {
        "solo": {"game": "golf"},
        "daily": {"game": "pyramid"},
        "quick": {"game": "golf"},
        "room.start": {"room": room},
        "table.retry": {"table": table},
    }
    sent = [await ada.send(kind, **fields) for kind, fields in starts.items()]
    sent.append(await ada.send("daily", game="tripeaks"))
    *refusals, resumed = [await ada.next(id=each) for each in sent]
    assert {(each["code"], each["reason"]) for each in refusals} == {
        ("rate_limited", "server_full")
    }
    assert resumed["table"] == daily
    assert (await ada.ask("tap", table=table, seq=2, move="draw"))["seq"] == 2

    async def has_space():
        return (await ada.ask("solo", game="golf", seed="2"))["t"] == "table"

    await eventually(has_space)


async def test_a_slow_redis_does_not_shut_a_small_site(site, clock):
    ada = await site.wire()
    table = (await ada.ask("solo", game="golf", seed="1"))["table"]
    await kept_waiting(site, clock, ada, table, 20)
    assert (await ada.ask("solo", game="golf", seed="2"))["t"] == "table"
