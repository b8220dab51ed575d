"""An ended game becomes small, and reads as it did."""

import asyncio
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samedeal.engine.games import GAMES
from samedeal.model.tables import Entry, Summary, TableSpec
from samedeal.store import keys
from samedeal.store.tables.packed import PackedTable
from samedeal_protocol import requests
from tests.support.counting import callers, given_up, work_off
from tests.support.daily import stock_winnable
from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import eventually, play, refused, results, settled, start_race

WIN = hinted_line("tripeaks")
MOVES = st.sampled_from(["draw", "undo", "restart", "7H", "7H>f", "TS@t10>t1", "KC>c2", "7H+6S"])
TIMES = st.integers(0, 2**36)


@given(
    game=st.sampled_from(list(GAMES)),
    seed=st.text(min_size=1, max_size=20).filter(str.isalnum) | st.just("00ff"),
    own_deck=st.booleans(),
    log=st.lists(st.builds(Entry, TIMES, MOVES, MOVES)),
    trail=st.lists(st.tuples(TIMES, st.integers(0, 999))),
    hint_cost_ms=st.sampled_from([0, 10_000]),
)
def test_any_table_comes_back_as_it_was(game, seed, own_deck, log, trail, hint_cost_ms):
    deck = GAMES[game].shuffled(seed)[:: -1 if own_deck else 1]
    deal = {"game": game, "deck": deck, "seed": seed, "known": False, "hint_cost_ms": hint_cost_ms}
    spec = TableSpec(**deal, kind="solo", table="0" * 24, player="1f" * 12)
    summary = Summary(spec, "won", 3, 1, 2, 7, 8, ended_ms=5, starts_ms=9, seq=len(log))
    trail = tuple(trail if log else ())
    stored = PackedTable.of(summary, "ab", log, trail).stored()
    packed = PackedTable.read({"0": stored.decode(errors="surrogateescape")})
    assert (packed.summary(spec.table), packed.log(), packed.trail()) == (summary, log, trail)
    assert packed.log(since=1) == log[1:]
    assert list(map(packed.sent, range(len(log) + 2))) == [None, *(e.sent for e in log), None]


def test_a_long_games_trail_and_moves_are_read_without_its_whole_log():
    deal = {"game": "golf", "deck": GAMES["golf"].shuffled("a"), "seed": "a", "known": True}
    spec = TableSpec(**deal, kind="solo", table="0" * 24, player="1f" * 12)
    log = [Entry(7 * n, "draw", "draw") for n in range(2000)] + [Entry(15_000, "7H", "7H>f1")]
    summary, trail = Summary(spec, "won", 2, 0, 0, seq=len(log)), ((70, 1), (15_000, 2))
    packed = PackedTable.of(summary, "ab", log, trail)
    assert (packed.trail(), packed.sent(2000), packed.sent(2001)) == (trail, "draw", "7H")


@pytest.mark.parametrize("kind", ["solo", "daily", "race"])
async def test_a_game_of_100_moves_takes_at_most_1500_bytes_with_all_its_keys(bare, kind):
    # Spider's moves are the longest.
    game, redis, dice = "spider-4", bare.redis, random.Random(1)
    worker = await bare.worker()
    players = await callers(worker, 6, "Clever Puffin")

    async def size():
        await work_off(worker)
        lasting = [key for key in await redis.keys() if await redis.ttl(key) == -1]
        return sum([await redis.memory_usage(key, samples=0) for key in lasting])

    async def dealt(caller):
        await stock_winnable(redis, game)
        if kind == "solo":
            return (await worker.tables.solo(caller, requests.Solo(game))).table, []
        if kind == "daily":
            return (await worker.dailies.attempt(caller, requests.Daily(game))).table, []
        await worker.rooms.start(caller, codes[caller], 1)
        lineup = (await worker.rooms.find(codes[caller])).race.lineup
        return lineup.seats[0].table, [keys.race_by_id(lineup.id)]

    codes = {each: await worker.rooms.create(each, requests.RoomCreate(game)) for each in players}
    # A player's first game also begins their career.
    for caller in players:
        await given_up(worker, caller, game)
    before = await size()
    for caller in players:
        table, race = await dealt(caller)
        for seq, move in enumerate(hinted_line(game)[:100], 1):
            thought_ms = round(dice.lognormvariate(7.6, 0.9))
            for key in (keys.table(table), *race):
                await redis.hincrby(key, "starts_ms", -thought_ms)
            await worker.tables.tap(caller, requests.Tap(table, seq, move))
        await worker.tables.resign(caller, table)
    assert 500 < (await size() - before) / len(players) <= 1500


async def test_a_packed_race_answers_as_it_did_and_still_takes_a_rename(sites, site, redis):
    # While another worker holds the turn, nothing is packed.
    await redis.set(keys.site("turn"), 1)
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    await ada.request(requests.RoomAddBot(code, "novice"))
    hers, his = await start_race(code, ada, bo)
    await ada.hint(hers)
    await play(ada, hers, ["draw", "undo", *WIN])
    await play(bo, his, WIN[:9])
    await ada.request(requests.RoomEnd(code, 1))
    room = await results(bo, code)

    async def answers():
        fresh = await sites.start()
        wire, tables = await fresh.wire(token=ada.token), [row.table for row in room.standings]
        return [
            await wire.ask("tap", table=hers, seq=len(WIN) + 2, move=WIN[-1]),
            await wire.ask("tap", table=hers, seq=1, move="undo"),
            await wire.ask("table.open", table=hers),
            *[await wire.ask("table.peek", table=table) for table in tables],
            *[await fresh.api(bo, "GET", f"/tables/{table}/record") for table in tables],
            *[await fresh.internal(bo, f"/replay/{table}") for table in tables],
            await fresh.api(None, "GET", f"/races/{room.race_id}"),
        ]

    before = await answers()
    assert (before[0]["status"], before[1]["code"]) == ("won", "game_over")
    assert len(await redis.keys("*:log:*")) == 3
    await redis.delete(keys.site("turn"))
    await settled(redis)
    assert not await redis.keys("*:log:*")
    assert not await redis.hexists(keys.race_by_id(room.race_id), "lineup")
    assert await answers() == before

    await bo.request(requests.Rename("Bea"))
    await settled(redis)
    assert (await site.internal(ada, f"/replay/{his}"))["name"] == "Bea"
    assert (await bo.request(requests.TableContinue(his))).seq == 9


async def test_a_finisher_is_packed_while_the_race_goes_on_and_keeps_its_secret(site, redis):
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    hers, his = await start_race(code, ada, bo)
    await play(ada, hers, WIN)
    await settled(redis)
    assert not await redis.exists(keys.log(hers))
    with refused("forbidden", "kept_secret.race"):
        await site.api(bo, "GET", f"/tables/{hers}/record")
    await play(bo, his, WIN)
    assert [row.label for row in (await results(ada, code)).standings] == ["Ada", "Bo"]


async def test_an_older_store_is_packed_from_where_a_stopped_worker_left_it(bare, sites):
    worker, redis = await bare.worker(), bare.redis
    [ada] = await callers(worker, 1)

    async def begun():
        table = (await worker.tables.solo(ada, requests.Solo("tripeaks", "any"))).table
        await worker.tables.tap(ada, requests.Tap(table, 1, "draw"))
        return table

    _, *ended = await asyncio.gather(*(begun() for _ in range(300)))
    await asyncio.gather(*(worker.tables.resign(ada, table) for table in ended))
    await redis.delete(*await redis.keys("*:pending"))
    await redis.hset(keys.table(keys.make_id("00", bytes(11))), "deal", "damaged")
    await redis.set(keys.FORMAT, 1)

    async with redis.monitor() as monitor:
        first = await sites.start(redis_url=bare.url)
        while not (await monitor.next_command())["command"].startswith("DEL samedeal:{"):
            pass
        await first.stop()
    assert (await redis.get(keys.FORMAT), await redis.exists(keys.ALL_PACKED)) == ("2", 0)

    # As if its lease had run out.
    await redis.delete(keys.site("turn:packing"))
    await sites.start(redis_url=bare.url)
    await eventually(lambda: redis.exists(keys.ALL_PACKED))
    assert len(await redis.keys("*:log:*")) == 1
    assert (await worker.spoilers.record(ada, ended[0])).moves == ("draw",)
