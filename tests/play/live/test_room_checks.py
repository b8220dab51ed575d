"""What a worker finds out by checking its rooms, when no news has told it."""

import pytest

from samedeal.settings import Intervals
from samedeal.store import keys
from samedeal.store.redis.lua import scripts
from samedeal_protocol import requests
from tests.support.deals import WINNABLE, line_to_progress
from tests.support.site import eventually, play, room_when, start_race

OFTEN = Intervals(room_check_s=0.1)


@pytest.fixture
async def site(sites):
    return await sites.start(intervals=OFTEN)


@pytest.fixture
async def single(topologies):
    return await topologies.single()


async def checks(redis, code, player, count):
    """Waits until the player has been marked as seen that many more times."""
    marks = set()

    async def enough():
        marks.add(await redis.hget(keys.room(code), f"seen:{player}"))
        return len(marks) > count

    await eventually(enough)


async def test_lost_news_is_made_up_for_whether_of_progress_or_of_the_room(single, sites):
    site = await sites.deaf(single, intervals=OFTEN)
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    a, _ = await start_race(code, ada, bo)
    await play(ada, a, line_to_progress("tripeaks", 3))
    await room_when(bo, code, lambda room: room.standings[0].progress == 3)
    await ada.request(requests.RoomLock(code))
    await room_when(bo, code, lambda room: room.locked)


async def test_a_room_in_which_only_progress_changes_is_not_read_again(single, sites):
    site, redis = await sites.start(redis_url=single.url, intervals=OFTEN), single.node.client
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    a, _ = await start_race(code, ada, bo)
    await play(ada, a, line_to_progress("tripeaks", 3))
    await room_when(bo, code, lambda room: room.standings[0].progress == 3)
    await checks(redis, code, bo.player.id, 3)

    by_sha, run = {script.sha: name for name, script in scripts().items()}, []
    async with redis.monitor() as monitor:
        while run.count("room_pulse") < 3:
            sent = (await monitor.next_command())["command"].split()
            run += [by_sha[word] for word in sent if word in by_sha]
    assert "room_read" not in run


async def test_a_dead_workers_players_go_offline_and_ours_stay(site, redis):
    code, ada, bo = await site.room("Ada", "Bo")
    await bo.request(requests.RoomUnwatch(code))
    await room_when(ada, code, lambda room: not room.members[1].online)
    await redis.hset(keys.room(code), "here:other", f"{2**50} {bo.player.id}")
    await ada.request(requests.RoomLock(code))
    await room_when(ada, code, lambda room: room.members[1].online)

    await redis.hset(keys.room(code), "here:other", f"1 {bo.player.id}")
    room = await room_when(ada, code, lambda room: not room.members[1].online)
    assert room.members[0].online


async def test_a_check_renews_the_workers_own_claim(site, redis):
    code, ada = await site.room("Ada")

    async def lapses_ms():
        room = await redis.hgetall(keys.room(code))
        [claim] = [value for name, value in room.items() if name.startswith("here:")]
        return int(claim.split()[0])

    await checks(redis, code, ada.player.id, 2)
    before = await lapses_ms()
    await checks(redis, code, ada.player.id, 1)
    assert await lapses_ms() > before
