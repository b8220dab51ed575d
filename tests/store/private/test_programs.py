"""A data folder is opened by a program that can read it, whatever else is installed."""

import asyncio
import os
import shutil

import pytest
from redis.asyncio import Redis

from samedeal.store.private.download import redis_program
from samedeal.store.private.server import private_redis
from samedeal.store.private.versions import Version, need_of, version_of
from samedeal.store.redis.errors import StoreUnusable
from tests.support.command import samedeal

NO_CACHE = "no-cache"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes these (name, program) pairs the only servers on PATH, in this order."""

    def install(*programs):
        folders = [tmp_path / f"bin{place}" for place in range(len(programs) + 1)]
        for folder, (name, program) in zip(folders, [*programs, ("sh", "/bin/sh")], strict=True):
            folder.mkdir()
            (folder / name).write_text(f'#!/bin/sh\nexec "{program}" "$@"\n')
            (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", os.pathsep.join(map(str, folders)))

    return install


async def written_by(program, folder):
    async with private_redis(program, folder) as url, Redis.from_url(url) as redis:
        await redis.mset({"samedeal:format": 1, "kept": "yes"})
    return folder


async def chosen_for(folder, cache=None, download=False):
    return await redis_program(cache or folder / NO_CACHE, folder, download=download, say=print)


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def with_heading(folder, heading):
    """Enough of a folder to tell who wrote it."""
    files = folder / "appendonlydir"
    files.mkdir(parents=True)
    (files / "appendonly.aof.manifest").write_text("file appendonly.aof.7.base.rdb seq 7 type b\n")
    (files / "appendonly.aof.7.base.rdb").write_bytes(heading)
    return folder


async def test_valkeys_data_stays_with_the_fetched_valkey_once_redis_is_installed(
    valkey, redis7, install, tmp_path
):
    folder = await written_by(valkey, tmp_path / "data")
    fetched = tmp_path / "cache" / "valkey" / "bin" / "valkey-server"
    fetched.parent.mkdir(parents=True)
    fetched.symlink_to(valkey)
    (fetched.parents[1] / ".complete").touch()
    install(("redis-server", redis7))

    assert await chosen_for(folder, tmp_path / "cache") == fetched
    assert version_of(await chosen_for(tmp_path / "new", tmp_path / "cache")).family == "Redis"


async def test_a_program_is_found_behind_another_of_its_name(valkey, redis7, install, tmp_path):
    folder = await written_by(valkey, tmp_path / "data")
    install(("redis-server", redis7), ("redis-server", valkey))
    assert version_of(await chosen_for(folder)) == version_of(valkey)


async def test_old_data_stays_with_its_family_until_that_is_removed(
    valkey, redis7, install, tmp_path
):
    folder = await written_by(redis7, tmp_path / "data")
    install(("valkey-server", valkey), ("redis-server", redis7))
    program = await chosen_for(folder)
    assert version_of(program).family == "Redis"

    program.unlink()
    if need_of(folder).writer.number <= (7, 2):
        program = await chosen_for(folder)
        async with private_redis(program, folder) as url, Redis.from_url(url) as redis:
            assert await redis.get("kept") == b"yes"
    else:
        with pytest.raises(StoreUnusable, match=r"Put Redis 7\.4 or later"):
            await chosen_for(folder)


@pytest.mark.parametrize(
    ("heading", "readers", "others"),
    [
        (b"REDIS0010\xfa\x09redis-ver\x067.0.15", ["Redis 7.0", "Valkey 9.1"], ["Redis 6.2"]),
        (b"REDIS0011\xfa\x0avalkey-ver\x058.1.1", ["Redis 7.2", "Valkey 7.2"], ["Redis 7.0"]),
        (b"REDIS0012\xfa\x09redis-ver\x058.0.2", ["Redis 7.4", "Redis 8.8"], ["Valkey 9.1"]),
        (b"REDIS0014\xfa\x09redis-ver\x058.8.0", ["Redis 8.10"], ["Redis 8.0", "Valkey 9.1"]),
        (b"VALKEY080\xfa\x0avalkey-ver\x059.1.0", ["Valkey 9.0"], ["Valkey 8.1", "Redis 9.0"]),
        (b"VALKEY081\xfa\x0avalkey-ver\x0610.0.0", ["Valkey 10.0"], ["Valkey 9.1"]),
    ],
    ids=lambda value: value[:9].decode() if isinstance(value, bytes) else "",
)
def test_who_reads_each_format(tmp_path, heading, readers, others):
    def reads(name):
        family, number = name.split()
        return need.met_by(Version(family, tuple(map(int, number.split(".")))))

    need = need_of(with_heading(tmp_path, heading))
    assert list(filter(reads, readers + others)) == readers


async def test_valkey_is_not_fetched_for_data_that_it_cannot_read(valkey, install, tmp_path):
    folder = with_heading(tmp_path / "data", b"REDIS0014\xfa\x09redis-ver\x058.8.0")
    install(("valkey-server", valkey))
    with pytest.raises(StoreUnusable, match=r"Put Redis 8\.8 or later on PATH"):
        await chosen_for(folder, download=True)
    assert not (folder / NO_CACHE).exists()


async def test_every_command_says_what_is_needed_and_touches_nothing(
    valkey, redis7, install, tmp_path
):
    folder, file = await written_by(valkey, tmp_path / "data"), tmp_path / "games.backup"
    await asyncio.to_thread(samedeal, "backup", file, "--data-dir", folder)
    before = contents(folder)
    install(("redis-server", redis7))
    bare = os.environ | {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    bare |= {"SAMEDEAL_DATA_DIR": str(folder), "SAMEDEAL_NO_DOWNLOAD": "1"}

    for command in ("serve", "--port=0"), ("admin", "players"), ("backup", file), ("restore", file):
        [line] = (await asyncio.to_thread(samedeal, *command, env=bare)).stderr.splitlines()
        assert f"written by {version_of(valkey)}" in line
        assert f"Put {need_of(folder)} on PATH" in line
    assert contents(folder) == before


async def test_a_program_that_was_replaced_is_blamed_rather_than_the_files(
    valkey, redis7, tmp_path
):
    folder = await written_by(valkey, tmp_path)
    with pytest.raises(StoreUnusable, match=r"is Redis 7\.\d, and the games in .* need"):
        await written_by(redis7, folder)


async def test_a_locale_that_is_not_installed_does_not_stop_it(valkey, tmp_path, monkeypatch):
    for variable in ("LANG", "LC_COLLATE", "LC_ALL"):
        monkeypatch.setenv(variable, "xx_XX.UTF-8")
    # Redis 7.2 and later give up where this Valkey only complains. `locale` complains as well.
    program = tmp_path / "strict"
    program.write_text(
        f'#!/bin/sh\n[ -z "$({shutil.which("locale")} 2>&1 >/dev/null)" ] && exec "{valkey}" "$@"\n'
    )
    program.chmod(0o755)
    async with private_redis(program, tmp_path / "data") as url, Redis.from_url(url) as redis:
        assert await redis.ping()
