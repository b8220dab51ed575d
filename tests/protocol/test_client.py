import asyncio
import sys
from pathlib import Path

import msgpack
import pytest

from samedeal_protocol import Client, create_player, decode_message, requests
from samedeal_protocol.messages import Error
from tests.support.deals import WINNABLE, after, dealt, hinted_line
from tests.support.site import play, refused, results, room_when, start_race

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("lost", ["up", "down"])
async def test_a_draw_lost_either_way_is_played_once_with_the_move_behind_it(site, lost):
    line = hinted_line("klondike-1")
    at = next(n for n, move in enumerate(line) if move == "draw" and line[n + 1] != "draw")
    flaky, proxy = await site.proxied()
    client = await flaky.client()
    table = (await client.solo("klondike-1", WINNABLE["klondike-1"])).table
    await play(client, table, line[:at])

    proxy.losing.add(lost)
    taps = asyncio.create_task(play(client, table, line[at : at + 2]))
    await proxy.lost.wait()
    proxy.cut()
    mirror = await taps
    assert (mirror.seq, mirror.piles) == (at + 2, after(dealt("klondike-1"), *line[: at + 2]).view)


async def with_first_reply_lost(proxy, request):
    proxy.losing.add("down")
    asking = asyncio.create_task(request)
    await proxy.lost.wait()
    proxy.cut()
    return await asking


async def test_a_room_whose_reply_was_lost_is_made_once(site, redis):
    flaky, proxy = await site.proxied()
    client = await flaky.client()
    room = await with_first_reply_lost(proxy, client.create_room("tripeaks"))
    assert [key.rpartition(":")[2] for key in await redis.keys("*:room:*")] == [room.room]


async def test_after_a_cut_the_client_catches_up_with_what_it_missed(site):
    code, ada = await site.room("Ada")
    flaky, proxy = await site.proxied()
    bo = await flaky.client("Bo")
    await bo.join(code)
    _, b = await start_race(code, ada, bo)
    proxy.down = True
    proxy.cut()
    await ada.request(requests.RoomEnd(code, 1))
    proxy.down = False
    await results(bo, code)
    await bo.until(lambda: bo.tables[b].status == "timed_out")


async def test_a_cut_between_joining_and_the_rooms_first_event_is_caught_up_with(site):
    code, _ = await site.room("Ada")
    flaky, proxy = await site.proxied()
    bo = await flaky.client("Bo")
    proxy.losing_from = msgpack.packb("t") + msgpack.packb("room")
    await bo.request(requests.RoomJoin(code))
    await proxy.lost.wait()
    assert code not in bo.rooms
    proxy.cut()
    assert len((await room_when(bo, code, bool)).members) == 2


async def test_leaving_a_room_across_a_cut_is_not_undone_by_catching_up(site):
    code, ada = await site.room("Ada")
    flaky, proxy = await site.proxied()
    bo = await flaky.client("Bo")
    await bo.join(code)
    other = (await bo.create_room("tripeaks")).room
    proxy.losing.add("up")
    leaving = asyncio.create_task(bo.request(requests.RoomLeave(code)))
    await proxy.lost.wait()
    proxy.cut()
    await leaving
    await bo.request(requests.Ping())
    await ada.request(requests.RoomLock(code))
    assert len((await room_when(ada, code, lambda room: room.locked)).members) == 1
    await ada.join(other)
    await room_when(bo, other, lambda room: len(room.members) == 2)


async def test_a_table_that_ran_out_of_time_just_before_joining_is_caught_up_with(site):
    code, ada, bo = await site.room("Ada", "Bo")
    _, b = await start_race(code, ada, bo)
    await bo.request(requests.RoomUnwatch(code))
    await ada.request(requests.RoomEnd(code, 1))
    await bo.join(code)
    async with asyncio.timeout(30):
        await bo.until(lambda: bo.tables[b].status != "playing")
    assert bo.tables[b].status == "timed_out"


async def test_taps_behind_a_refused_one_are_stale_and_the_next_one_works(site):
    client = await site.client()
    table = (await client.solo("tripeaks")).table
    taps = [client.tap(table, move) for move in ("draw", "redo", "draw")]
    outcomes = await asyncio.gather(*taps, return_exceptions=True)
    assert [getattr(each, "code", None) for each in outcomes] == [None, "illegal_move", "stale"]
    assert (await client.tap(table, "draw")).seq == 2


async def test_a_bad_name_or_token_raises_rather_than_retrying(site):
    with refused("bad_request", "name_empty"):
        await create_player(site.url, "")
    with refused("unauthorized", "not_signed_in"):
        await site.client(token="nobody")


async def test_an_oversized_request_is_not_resent_for_ever(site):
    with pytest.raises(ConnectionError, match="size limit"):
        await (await site.client()).solo("x" * 5000)


async def test_the_client_gives_up_on_a_server_that_stays_away(site):
    flaky, proxy = await site.proxied()
    async with Client(flaky.url, await site.token(), patience_s=0.2) as client:
        proxy.down = True
        proxy.cut()
        with pytest.raises(ConnectionError, match="Cannot reach"):
            await client.solo("tripeaks")


def test_types_fields_and_codes_from_a_later_version_are_tolerated():
    assert decode_message(msgpack.packb({"t": "confetti"})) is None
    frame = msgpack.packb({"t": "error", "code": "new", "message": "m", "more": 1})
    assert decode_message(frame) == Error("new", "m")


async def test_the_bot_in_the_docs_wins_a_race(site):
    bot = ROOT / "examples" / "bot.py"
    assert bot.read_text() in (ROOT / "docs" / "protocol.md").read_text()
    code, ada = await site.room("Ada", seed=WINNABLE["tripeaks"])
    process = await asyncio.create_subprocess_exec(
        sys.executable, bot, site.url, code, stdout=asyncio.subprocess.PIPE
    )
    await room_when(ada, code, lambda room: len(room.members) == 2)
    await ada.start(code)
    assert (await process.communicate())[0] == b"won: 28 of 28\n"


async def test_a_quick_race_whose_reply_was_lost_is_entered_once_and_followed_after_a_cut(sites):
    site = await sites.start(quick_wait_s=600, max_room_size=2)
    flaky, proxy = await site.proxied()
    ada = await flaky.client()
    room = await with_first_reply_lost(proxy, ada.quick("tripeaks"))
    proxy.cut()
    await ada.request(requests.Ping())
    assert (await (await site.client("Bo")).quick("tripeaks")).room == room.room
    assert (await ada.next_table(room.room)).room == room.room


async def test_a_watcher_whose_place_was_taken_during_a_cut_keeps_asking(sites):
    site = await sites.start(max_watchers=1)
    code, ada = await site.room("Ada")
    flaky, proxy = await site.proxied()
    screen, other = await flaky.client(), await site.wire()
    await screen.watch(code)
    proxy.down = True
    proxy.cut()
    while (await other.ask("room.watch", room=code))["t"] != "ok":
        pass
    proxy.down = False
    for _ in range(2):
        await screen.request(requests.Ping())
    await other.ask("room.unwatch", room=code)
    await ada.request(requests.RoomLock(code))
    await room_when(screen, code, lambda room: room.locked)
