import asyncio
import os
import signal
import socket
from importlib.metadata import version

import pytest
from redis.asyncio import Redis

from tests.support.clubs import club_of
from tests.support.command import SAMEDEAL, samedeal, serve
from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import play, results, start_race

WIN = hinted_line("tripeaks")


@pytest.fixture(autouse=True)
def _redis_is_fetched(redis_server):
    """So that no test's output has the line about fetching it."""


def one_line_failure(*flags, **options):
    done = samedeal("serve", *map(str, flags), **options)
    assert done.returncode != 0
    [line] = done.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    "ending", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.slow), signal.SIGKILL]
)
async def test_a_race_survives_the_end_of_the_server(stack, tmp_path, ending):
    # Too long a path for a unix socket, with characters that a URL or a shell would misread.
    flags = ("--data-dir", tmp_path / ("it's 100% #long " * 8), "--countdown-s", 0)
    first = await serve(stack, "--port", 0, *flags)
    code, ada, bo = await first.site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    a, b = await start_race(code, ada, bo)
    await play(ada, a, WIN[:20])

    exit_code, output = await first.stop(ending)
    assert exit_code == (-ending if ending == signal.SIGKILL else 0)
    assert "Traceback" not in output
    await serve(stack, "--port", first.site.port, "--pool-size", 0, *flags)
    await play(ada, a, WIN[20:])
    await bo.resign(b)
    assert [row.status for row in (await results(bo, code)).standings] == ["won", "resigned"]


async def test_the_private_redis_syncs_every_write_and_is_restarted_if_it_dies(stack, tmp_path):
    served = await serve(stack, "--port", 0, "--data-dir", tmp_path, "--pool-size", 0)
    client = await served.site.client()
    table = (await client.solo("tripeaks", "any")).table
    await client.tap(table, "draw")
    async with Redis(unix_socket_path=str(tmp_path / "redis.sock")) as redis:
        config = await redis.config_get("appendonly", "appendfsync", "maxmemory-policy", "port")
        os.kill((await redis.info("server"))["process_id"], signal.SIGKILL)
    assert sorted(config.values()) == ["0", "always", "noeviction", "yes"]
    assert (await client.tap(table, "draw")).seq == 2


async def test_games_are_offered_by_name_or_by_id(stack, redis_url, redis):
    flags = ("--port", 0, "--redis-url", redis_url, "--pool-size", 0)
    served = await serve(stack, *flags, "--games", "Spider, klondike-3 golf")
    offered = (await served.site.internal(None, "/visit"))["games"]
    assert offered == ["klondike-3", "golf", "spider-1", "spider-2", "spider-4"]
    assert "no game 'snap'" in one_line_failure("--games", "golf,snap")


async def test_webhooks_are_allowed_only_to_the_hosts_listed(stack, redis_url, redis):
    hosts = "Chat.Example, https://other.example:8065/hooks/x"
    flags = ("--port", 0, "--pool-size", 0, "--redis-url", redis_url, "--webhook-hosts", hosts)
    site = (await serve(stack, *flags)).site
    owner = await site.client()
    state = await site.internal(owner, f"/webhook/{(await club_of(site, owner))['id']}")
    assert state["hosts"] == ["chat.example", "other.example:8065"]
    assert "should look like" in one_line_failure("--webhook-hosts", "*.example")


async def test_several_workers_serve_one_race_and_end_with_their_parent(stack, redis_url, redis):
    settings = {"SAMEDEAL_WORKERS": "3", "SAMEDEAL_REDIS_URL": redis_url, "SAMEDEAL_PORT": "0"}
    served = await serve(stack, "--countdown-s", 0, env=os.environ | settings)
    code, *racers = await served.site.room(*"ABCDEF", seed=WINNABLE["tripeaks"])
    tables = await start_race(code, *racers)
    await asyncio.gather(*(play(each, t, WIN) for each, t in zip(racers, tables, strict=True)))
    assert len({(await results(each, code)).standings for each in racers}) == 1

    await served.stop(signal.SIGKILL)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", served.site.port))


def test_the_version_is_printed():
    done = samedeal("--version")
    assert (done.returncode, done.stdout) == (0, f"samedeal {version('samedeal')}\n")
    assert done.stderr == "solver: pure Python\n"


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in one_line_failure(
            "--port", port, "--data-dir", tmp_path
        )


async def test_a_data_folder_in_use_gets_one_line_and_its_owner_plays_on(stack, tmp_path):
    served = await serve(stack, "--port", 0, "--data-dir", tmp_path, "--pool-size", 0)
    assert "Another SameDeal is using" in one_line_failure("--port", 0, "--data-dir", tmp_path)
    assert (await served.site.http("GET", "/readyz")).status == 200


def test_a_data_folder_that_cannot_be_made_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write" in one_line_failure("--port", 0, "--data-dir", tmp_path / "file" / "x")


def test_damaged_data_gets_one_line_that_points_to_the_log(tmp_path):
    (tmp_path / "appendonlydir").mkdir()
    (tmp_path / "appendonlydir" / "appendonly.aof.manifest").write_text("nonsense\n")
    assert "redis.log" in one_line_failure("--port", 0, "--data-dir", tmp_path)


def test_an_unreachable_redis_gets_one_line_without_its_password():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"redis://:hunter2@127.0.0.1:{closed.getsockname()[1]}"
        line = one_line_failure("--port", 0, "--redis-url", url)
    assert "Cannot use Redis" in line
    assert "hunter2" not in line


def test_confirming_replicas_of_the_private_redis_gets_one_line(tmp_path):
    flags = ("--port", 0, "--data-dir", tmp_path, "--confirm-replicas", 1)
    assert "no replicas" in one_line_failure(*flags)


@pytest.mark.parametrize(
    ("flag", "value"),
    [("--redis-url", "localhost"), ("--redis-url", "redis://x:y"), ("--public-url", "cards")],
)
def test_a_malformed_url_gets_one_line(flag, value):
    assert "should look like" in one_line_failure("--port", 0, flag, value)


def test_without_a_redis_or_leave_to_fetch_one_it_says_what_to_do(tmp_path):
    bare = {"PATH": str(tmp_path), "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    line = one_line_failure("--port", 0, "--no-download", env=bare)
    assert "downloads are off" in line
    assert "--redis-url" in line


async def test_lan_prints_the_address_to_share_and_a_qr_code(stack, redis_url):
    flags = ("--lan", "--public-url", "http://Cards.Example:80/", "--host", "127.0.0.1")
    served = await serve(stack, *flags, "--port", 0, "--redis-url", redis_url)
    _, output = await served.stop(signal.SIGINT)
    assert "join at http://cards.example\n" in output
    assert output.count("▄") > 50


async def test_a_low_limit_on_open_files_does_not_turn_players_away(stack, redis_url, redis):
    limited = ("sh", "-c", 'ulimit -Sn 64; exec "$@"', "sh", *SAMEDEAL)
    flags = ("--port", 0, "--redis-url", redis_url, "--pool-size", 0)
    site = (await serve(stack, *flags, command=limited)).site
    token = await site.token()
    wires = [await site.wire(token=token) for _ in range(80)]
    assert (await wires[-1].ask("ping"))["t"] == "pong"
