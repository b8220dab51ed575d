"""Someone else's Redis is checked at the start for all that will be asked of it."""

import asyncio
import re
from pathlib import Path

import pytest

import samedeal.store
from samedeal.store.redis.access import ACL_RULES, NEEDED
from samedeal.store.redis.errors import StoreUnusable
from samedeal_protocol import requests
from tests.support.backups import back_up, restore
from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import play, results, settled, start_race

STORE = Path(samedeal.store.__file__).parent
MANUAL = Path(__file__).parents[4] / "docs" / "redis.md"


async def as_user(single, rules):
    await single.node.ask("ACL", "SETUSER", "cards", "on", ">secret", *rules.split())
    return single.url.replace("://", "://cards:secret@")


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("~* resetchannels +@all", r"\(PUBLISH, SUBSCRIBE on"),
        ("~* &* +@all -zadd -time", r"\(ZADD, TIME on"),
        ("~other:* &* +@all", "HSET"),
        ("~* &* +@all -@scripting", "eval"),
        ("~* &* +@all -@dangerous", "info"),
    ],
)
async def test_a_missing_right_is_named_before_anything_is_written(
    topologies, link_to, rules, named
):
    single = await topologies.single()
    with pytest.raises(StoreUnusable, match=named) as caught:
        await link_to(await as_user(single, rules)).check()
    assert ACL_RULES in str(caught.value)
    assert await single.node.client.keys() == []


async def test_the_manuals_rules_are_enough_to_play_back_up_and_restore(
    topologies, sites, tmp_path
):
    assert ACL_RULES in MANUAL.read_text()
    single = await topologies.single()
    url, redis = await as_user(single, ACL_RULES), single.node.client
    site = await sites.start(redis_url=url)
    code, ada = await site.room("Ada", seed=WINNABLE["tripeaks"])
    await ada.request(requests.RoomAddBot(code))
    await play(ada, *await start_race(code, ada), hinted_line("tripeaks"))
    await results(ada, code)
    await settled(redis)
    await back_up(url, tmp_path / "backup")
    await site.stop()
    await redis.flushall()
    await restore(url, tmp_path / "backup")
    assert await redis.acl_log() == []


def test_every_command_that_play_sends_is_checked():
    own = [file for file in STORE.rglob("*") if file.parent.name not in ("backup", "private")]
    sources = "".join(file.read_text() for file in own if file.suffix in (".py", ".lua"))
    sent = set(re.findall(r'\.call\(\s*"([A-Z]+)"', sources))
    assert len(sent) > 30
    assert sent <= {line.split()[0] for line in NEEDED}


async def test_a_backup_that_cannot_follow_changes_says_what_it_needs(
    topologies, link_to, tmp_path
):
    single = await topologies.single()
    await link_to(single.url).check()
    with pytest.raises(StoreUnusable, match=r"CLIENT TRACKING with REDIRECT.*Redis Cloud"):
        await back_up(await as_user(single, "~* &* +@all -client|tracking"), tmp_path / "backup")
    assert not list(tmp_path.glob("*backup*"))


async def test_redis_6_is_called_too_old(link_to):
    async def as_redis_6(reader, writer):
        """As 6.2 answers INFO, which there takes one section at most."""
        while asked := await reader.read(1000):
            info = b"redis_version:6.2.7\r\nredis_mode:standalone\r\ncluster_enabled:0\r\n"
            many = not asked.startswith((b"*1", b"*2"))
            writer.write(b"-ERR syntax error\r\n" if many else b"$%d\r\n%b\r\n" % (len(info), info))
        writer.close()

    async with await asyncio.start_server(as_redis_6, "127.0.0.1", 0) as server:
        link = link_to(f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        with pytest.raises(StoreUnusable, match=r"Redis 6\.2\.7 is too old"):
            await link.check()
        await link.close()
