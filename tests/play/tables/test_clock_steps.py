"""Redis's clock steps back ten minutes, as when a host corrects it."""

from samedeal.store import keys
from samedeal_protocol import requests
from tests.support.daily import stock_winnable
from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import eventually, play, results, room_when, settled

WIN = hinted_line("tripeaks")


async def times_of(site, client, table):
    return (await site.api(client, "GET", f"/tables/{table}/record"))["times_ms"]


async def test_a_games_times_never_fall_and_results_go_on_being_counted(site, clock):
    ada, bo = await site.client("Ada"), await site.client("Bo")
    await clock.freeze()
    await stock_winnable(clock.redis)
    hers, his = [(await each.daily("tripeaks")).table for each in (ada, bo)]
    await clock.advance(seconds=40)
    await play(ada, hers, WIN[:5])
    await bo.resign(his)
    # A worker that dies now leaves its lease, and Bo's result has yet to be handled.
    await clock.redis.set(keys.site("turn"), "another worker", px=1500)

    await clock.advance(minutes=-10)
    await play(ada, hers, WIN[5:10])
    await clock.advance(seconds=7)
    assert (await play(ada, hers, WIN[10:])).time_ms == 47_000
    assert await times_of(site, ada, hers) == [40_000] * 10 + [47_000] * (len(WIN) - 10)
    await clock.thaw()

    async def both_are_packed():
        return not any([await clock.redis.hexists(keys.table(t), "deal") for t in (hers, his)])

    await eventually(both_are_packed)
    assert [row["time_ms"] for row in (await site.board(ada, "daily"))["entries"]] == [47_000, None]


async def test_a_pause_survives_the_step(site, clock):
    ada = await site.client()
    await clock.freeze()
    table = (await ada.solo("tripeaks", WINNABLE["tripeaks"])).table
    await clock.advance(seconds=20)
    await ada.pause(table)
    await clock.advance(minutes=-10)
    assert (await ada.open(table)).paused_ms == 0
    await clock.advance(seconds=30)
    won = await play(ada, table, WIN)
    assert (won.time_ms, (await ada.open(table)).paused_ms) == (50_000, 30_000)


async def test_a_race_runs_on_and_a_later_win_stays_later(site, clock):
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"], limit_s=120)
    await clock.freeze()
    await ada.start(code)
    await room_when(ada, code, lambda room: room.phase == "countdown")
    await clock.advance(minutes=-10)
    await ada.request(requests.RoomReady(code))
    await clock.advance(seconds=1)
    await ada.request(requests.RoomReady(code, False))
    hers, his = [(await each.next_table(code)).table for each in (ada, bo)]
    await clock.advance(seconds=60)
    first = await play(ada, hers, WIN)

    await clock.advance(minutes=-10)
    await play(bo, his, WIN[:-1])
    room = await room_when(bo, code, lambda room: room.starts_ms < first.starts_ms)
    assert (room.phase, room.ends_ms - room.starts_ms) == ("racing", 120_000)
    await clock.advance(seconds=5)
    await bo.tap(his, WIN[-1])
    standings = (await results(ada, code)).standings
    assert [(row.label, row.time_ms) for row in standings] == [("Ada", 60_900), ("Bo", 65_900)]
    await clock.thaw()
    await settled(clock.redis)
    assert await times_of(site, bo, his) == [60_900] * (len(WIN) - 1) + [65_900]
