"""An unfinished last write is removed. No other damage is."""

import pytest
from redis.asyncio import Redis
from structlog.testing import capture_logs

from samedeal.store.private.append_only import latest_writes
from samedeal.store.private.repair import repair_end
from samedeal.store.private.server import private_redis
from samedeal.store.redis.errors import StoreUnusable

ZEROS = bytes(70_000)
SCRIPT = r"redis.call('SET', 'b', 'one\0\0') redis.call('SET', 'c', 'two')"


@pytest.fixture
async def file(redis_server, tmp_path):
    """It holds a write, a script's two writes, and a last write."""
    async with private_redis(redis_server, tmp_path) as url, Redis.from_url(url) as redis:
        await redis.set("a", "first-value")
        await redis.eval(SCRIPT, 0)
        await redis.set("d", "last")
    return latest_writes(tmp_path)


async def keys_after_a_start(program, folder):
    async with private_redis(program, folder) as url, Redis.from_url(url) as redis:
        await redis.set("later", 1)
        return b" ".join(sorted(await redis.keys())).decode()


@pytest.mark.parametrize(
    ("cut_power", "left"),
    [
        (lambda data: data + ZEROS, "a b c d later"),
        # Redis 7 would load this, with zeros for a value.
        (lambda data: data[:-5] + bytes(5), "a b c later"),
        (lambda data: data[: data.index(b"two")] + ZEROS, "a later"),
        (lambda data: data[:-3], "a b c later"),
    ],
    ids=["after a write", "within a write", "within a script", "without zeros"],
)
async def test_an_unfinished_write_is_removed_and_a_copy_kept(
    redis_server, tmp_path, file, cut_power, left
):
    torn = cut_power(file.read_bytes())
    file.write_bytes(torn)
    with capture_logs() as said:
        assert await keys_after_a_start(redis_server, tmp_path) == left
        assert await keys_after_a_start(redis_server, tmp_path) == left

    [copy] = tmp_path.glob("before-repair-*")
    assert copy.read_bytes() == torn
    assert [line["copy"] for line in said] == [str(copy)]


async def test_a_cut_at_any_byte_leaves_just_the_whole_writes(tmp_path, file):
    data = file.read_bytes()
    ends = [data.index(last) + len(last) for last in (b"\n0\r\n", b"value\r\n", b"EXEC\r\n")]
    for cut in range(len(data)):
        file.write_bytes(data[:cut] + bytes(9))
        assert repair_end(tmp_path)
        assert file.read_bytes() == data[: max(end for end in (0, *ends) if end <= cut)]


@pytest.mark.parametrize("tail", [b"", ZEROS], ids=["alone", "and zeros"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:25] + bytes(20) + data[45:],
        lambda data: data.replace(b"$11\r\n", b"$911\r\n"),
        lambda data: data + b"rubbish",
    ],
    ids=["a hole", "a length", "rubbish"],
)
async def test_other_damage_stops_the_start_and_is_left_as_it_is(
    redis_server, tmp_path, file, damage, tail
):
    damaged = damage(file.read_bytes()) + tail
    file.write_bytes(damaged)
    with pytest.raises(StoreUnusable, match="is damaged at byte"):
        await keys_after_a_start(redis_server, tmp_path)
    assert file.read_bytes() == damaged
    assert not list(tmp_path.glob("before-repair-*"))
