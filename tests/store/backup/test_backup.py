import asyncio
import contextlib
import gzip
import json

import pytest
from redis import Redis

from samedeal.store import keys
from samedeal.store.backup.archive import BadArchive
from samedeal.store.redis.errors import StoreUnavailable, StoreUnusable
from tests.support.backups import back_up, restore
from tests.support.site import eventually, start_race

TAG = "samedeal:{07}"
LATER_MS = 4_000_000_000_123


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.backup"


@pytest.fixture
async def empty(topologies):
    return await topologies.single()


@pytest.fixture
async def saved(redis, redis_url, file):
    await redis.set(keys.FORMAT, 1)
    await redis.rpush(f"{TAG}:log:a", *range(5000))
    await back_up(redis_url, file)
    return file


def interrupt(done, total):
    raise StoreUnavailable


async def test_every_type_of_key_goes_to_redis_7_and_back_with_its_expiry(
    topologies, redis7, redis, redis_url, file
):
    await redis.set(keys.FORMAT, 1)
    await redis.set(f"{TAG}:text", b"\xff\x00\n\xe2\x99\xa0", pxat=LATER_MS)
    await redis.hset("samedeal:{08}:hash", mapping={"": "", "name": 'Zoë "♠"'})
    await redis.rpush("samedeal:{09}:list", *range(5000))
    await redis.sadd("samedeal:{0a}:set", "a", "b")
    await redis.zadd("samedeal:{0b}:ledger:x", {"a": 0.1, "b": 2**53, "c": float("-inf")})
    kept = sorted(await redis.keys())
    for left_out in (f"{TAG}:metrics:totals", f"{TAG}:pool:tripeaks:easy", "another:program"):
        await redis.set(left_out, 1)

    topologies.program = redis7
    between = await topologies.single()
    await back_up(redis_url, file)
    await restore(between.url, file)
    await redis.flushall()
    await back_up(between.url, file)
    await restore(redis_url, file)

    assert sorted(await redis.keys()) == kept
    assert await redis.get(keys.FORMAT) == "1"
    text = await redis.execute_command("GET", f"{TAG}:text", NEVER_DECODE=True)
    assert text == b"\xff\x00\n\xe2\x99\xa0"
    assert [await redis.pexpiretime(key) for key in kept[1:3]] == [LATER_MS, -1]
    assert await redis.hgetall("samedeal:{08}:hash") == {"": "", "name": 'Zoë "♠"'}
    assert await redis.lrange("samedeal:{09}:list", 0, -1) == [str(n) for n in range(5000)]
    assert await redis.smembers("samedeal:{0a}:set") == {"a", "b"}
    scores = await redis.zrange("samedeal:{0b}:ledger:x", 0, -1, withscores=True)
    assert dict(scores) == {"a": 0.1, "b": 2**53, "c": float("-inf")}
    assert file.stat().st_mode & 0o777 == 0o600


async def test_a_backup_taken_during_a_race_restores_one_that_plays_on(
    empty, sites, site, redis, redis_url, file
):
    code, *racers = await site.room(*"ABCD", game="klondike-1", seed="busy")
    tables = await start_race(code, *racers)
    # These come between the logs and their tables, which are so copied at different times.
    tag = keys.room(code).partition(":room")[0]
    await redis.mset({f"{tag}:padding:{number}": 1 for number in range(3000)})

    async def keep_drawing(racer, table):
        while not stopping.is_set():
            await racer.tap(table, "draw")

    stopping = asyncio.Event()
    await asyncio.gather(*(r.tap(t, "draw") for r, t in zip(racers, tables, strict=True)))
    playing = asyncio.gather(*map(keep_drawing, racers, tables))
    await back_up(redis_url, file)
    stopping.set()
    await playing
    await restore(empty.url, file)

    copy, elsewhere = empty.node.client, await sites.start(redis_url=empty.url)
    for racer, table in zip(racers, tables, strict=True):
        seq, log = await copy.hget(keys.table(table), "seq"), keys.log(table)
        assert 1 < int(seq) == await copy.llen(log)
        assert await copy.lrange(log, 0, -1) == await redis.lrange(log, 0, int(seq) - 1)
        again = await elsewhere.wire(token=racer.token)
        assert (await again.ask("tap", table=table, seq=int(seq) + 1, move="draw"))["t"] == "diff"


async def test_keys_that_come_and_go_together_during_a_backup_are_saved_together(
    empty, redis, redis_url, file
):
    await redis.mset({f"{TAG}:padding:{number}": 1 for number in range(3000)})
    await redis.set(keys.FORMAT, 1)
    await redis.mset({f"{TAG}:a:0": 1, f"{TAG}:z:0": 1})
    script = "redis.call('RENAME', KEYS[1], KEYS[2]) redis.call('RENAME', KEYS[3], KEYS[4])"
    backing_up, turn = asyncio.create_task(back_up(redis_url, file)), 0
    while not backing_up.done():
        if turn < 60:
            names = (f"{TAG}:{kind}:{turn + step}" for kind in "az" for step in (0, 1))
            await redis.eval(script, 4, *names)
            turn += 1
        await asyncio.sleep(0)
    await backing_up
    await restore(empty.url, file)
    first, last = sorted(await empty.node.client.keys(f"{TAG}:[az]:*"))
    assert first.replace(":a:", ":z:") == last


async def test_a_backup_that_fails_leaves_the_earlier_one_and_nothing_else(saved, redis_url):
    earlier = saved.read_bytes()
    with pytest.raises(StoreUnavailable):
        await back_up(redis_url, saved, interrupt)
    assert (list(saved.parent.iterdir()), saved.read_bytes()) == ([saved], earlier)


async def test_a_backup_fails_if_it_may_have_missed_a_change(empty, file):
    await empty.node.client.set(keys.FORMAT, 1)

    def cut_the_tracking(done, total):
        with Redis(*empty.node.address, protocol=2) as redis:
            redis.client_kill_filter(_type="pubsub")

    with pytest.raises(StoreUnavailable):
        await back_up(empty.url, file, cut_the_tracking)
    assert not file.exists()


async def test_a_backup_replaces_no_other_kind_of_file(saved, redis_url):
    saved.write_text("a letter")
    with pytest.raises(BadArchive, match="is no backup"):
        await back_up(redis_url, saved)
    assert saved.read_text() == "a letter"


def repacked(change):
    return lambda data: gzip.compress(change(gzip.decompress(data)))


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        (lambda data: b"", "not a SameDeal backup"),
        (gzip.decompress, "not a SameDeal backup"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data[:-6] + bytes([data[-6] ^ 1]) + data[-5:], "damaged"),
        (lambda data: data + data, "damaged"),
        (repacked(lambda text: text[: text.rindex(b"]") + 2]), "cut short"),
        (repacked(lambda text: text.replace(b'"list"', b'"string"')), "damaged"),
        (repacked(lambda text: text.replace(b'["samedeal:', b'["another:')), "damaged"),
        (repacked(lambda text: text.replace(b'"format":', b'"format":9')), "newer version"),
        (repacked(lambda text: text.replace(b'backup":1', b'backup":2')), "newer version"),
    ],
)
async def test_a_file_that_is_not_whole_is_refused_before_anything_is_written(
    saved, redis, redis_url, harm, said
):
    saved.write_bytes(harm(saved.read_bytes()))
    await redis.flushall()
    with pytest.raises(BadArchive, match=said):
        await restore(redis_url, saved)
    assert await redis.keys() == []


@pytest.mark.parametrize(
    ("key", "value", "said"),
    [(f"{TAG}:player:a", "1", "already holds games"), (keys.FORMAT, "99", "format 99")],
)
async def test_a_store_with_games_or_a_newer_format_is_not_restored_into(
    saved, redis, redis_url, key, value, said
):
    await redis.flushall()
    await redis.set(key, value)
    with pytest.raises(StoreUnusable, match=said):
        await restore(redis_url, saved)
    assert {key: await redis.get(key) for key in await redis.keys()} == {key: value}


async def test_a_store_that_a_server_is_using_is_not_restored_into(empty, saved, sites):
    await sites.start(redis_url=empty.url)
    await eventually(empty.node.client.pubsub_channels)
    with pytest.raises(StoreUnusable, match="Stop it first"):
        await restore(empty.url, saved)
    await restore(f"{empty.url}/1", saved)


async def test_a_half_restored_store_is_not_served_and_only_its_own_restore_goes_on(
    saved, sites, redis, redis_url
):
    other = saved.with_name("other")
    await back_up(redis_url, other)
    await redis.flushall()
    with contextlib.suppress(StoreUnavailable):
        await restore(redis_url, saved, interrupt)

    with pytest.raises(StoreUnusable, match="restore into this store has not finished"):
        await sites.start()
    with pytest.raises(StoreUnusable, match="another backup"):
        await restore(redis_url, other)
    await restore(redis_url, saved)
    assert await redis.llen(f"{TAG}:log:a") == 5000
    assert (await (await sites.start()).http("GET", "/readyz")).status == 200


async def test_the_ledger_is_saved_before_the_games_that_it_counts(redis, redis_url, file):
    names = ["samedeal:{3f}:ledger:tripeaks:career:a", "samedeal:{00}:table:a"]
    for name in (*names, keys.FORMAT):
        await redis.set(name, 1)
    await back_up(redis_url, file)
    lines = gzip.decompress(file.read_bytes()).splitlines()[1:-1]
    assert [json.loads(line)[0] for line in lines] == names
