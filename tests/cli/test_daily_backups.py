import asyncio
import os
import signal
import threading
from datetime import date, timedelta
from pathlib import Path

import pytest
from structlog.testing import capture_logs

from samedeal.cli.serving.daily_backups import BackupFailed, back_up_day, keep_backing_up
from samedeal.store import keys
from samedeal.store.backup.archive import reading
from samedeal.store.redis.link import RedisLink
from tests.support.command import samedeal, serve
from tests.support.site import eventually

DAY = date(2026, 3, 10)


@pytest.fixture
async def url(redis_url, redis):
    """A store that a server has started on."""
    async with RedisLink(redis_url) as link:
        await link.check()
    return redis_url


def backups(folder):
    return sorted(folder.glob("samedeal-*.backup"))


def earlier(backup, *days_ago):
    """Files such as the same store's backups of earlier days."""
    names = (backup.name.replace(str(DAY), str(DAY - timedelta(days))) for days in days_ago)
    files = [backup.with_name(name) for name in names]
    for file in files:
        file.write_bytes(backup.read_bytes())
    return files


async def first_backup(folder):
    async def made():
        return backups(folder)

    return (await eventually(made))[0]


async def test_the_last_seven_are_kept_and_nobody_elses_file_is_deleted(url, tmp_path):
    await back_up_day(url, tmp_path, DAY)
    [first] = backups(tmp_path)
    # A laptop that runs on few days keeps seven all the same.
    old = earlier(first, 1, 2, 30, 31, 90, 400, 401)
    theirs = [
        tmp_path / "games.backup",
        tmp_path / "samedeal-0badcafe-2020-01-01.backup",
        tmp_path / ".samedeal-by-hand.part",
        tmp_path / old[-1].name.replace(".backup", " copy.backup"),
    ]
    for file in theirs:
        file.write_bytes(first.read_bytes())
    prefix = first.name.removesuffix(f"-{DAY}.backup")
    (tmp_path / f".{prefix}.unfinished").mkdir()
    (tmp_path / f".{prefix}.unfinished" / ".samedeal-killed.part").touch()

    await back_up_day(url, tmp_path, DAY + timedelta(1))
    newest, lock = tmp_path / f"{prefix}-2026-03-11.backup", tmp_path / f".{prefix}.lock"
    assert set(tmp_path.iterdir()) == {newest, first, *old[:5], *theirs, lock}


async def test_the_new_one_is_kept_though_a_wrong_clock_dated_the_others_later(url, tmp_path):
    await back_up_day(url, tmp_path, DAY)
    earlier(backups(tmp_path)[0], *range(1, 7))
    await back_up_day(url, tmp_path, date(2020, 1, 1))
    assert len(backups(tmp_path)) == 7
    assert "2020-01-01" in backups(tmp_path)[0].name


async def test_two_servers_and_a_restart_make_one_backup_between_them(url, tmp_path):
    with capture_logs() as said:
        done = await asyncio.gather(*(back_up_day(url, tmp_path, DAY) for _ in range(2)))
        assert await back_up_day(url, tmp_path, DAY)
    assert sorted(done) == [False, True]
    assert [line["file"] for line in said] == [str(file) for file in backups(tmp_path)]


async def test_an_emptied_store_does_not_take_over_the_backups_of_the_old_one(url, redis, tmp_path):
    await back_up_day(url, tmp_path, DAY)
    earlier(backups(tmp_path)[0], *range(1, 7))
    mark = await redis.get(keys.FORMAT)
    await redis.flushall()
    await redis.set(keys.FORMAT, mark)
    await back_up_day(url, tmp_path, DAY)
    assert len(backups(tmp_path)) == 8


async def test_a_failed_backup_deletes_nothing(url, redis, tmp_path):
    await back_up_day(url, tmp_path, DAY)
    earlier(backups(tmp_path)[0], *range(1, 9))
    before = set(tmp_path.iterdir())
    await redis.delete(keys.FORMAT)
    with pytest.raises(BackupFailed, match="nothing of SameDeal's"):
        await back_up_day(url, tmp_path, DAY + timedelta(1))
    assert set(tmp_path.iterdir()) == before


async def test_a_failure_is_logged_and_tried_again(url, tmp_path):
    async def logged():
        return said

    unplugged = tmp_path / "usb"
    with capture_logs() as said:
        keeping = asyncio.create_task(keep_backing_up(url, unplugged, "UTC", retry_s=0.02))
        try:
            assert (await eventually(logged))[0]["event"] == "backup failed"
            unplugged.mkdir()
            await first_backup(unplugged)
        finally:
            keeping.cancel()
            await asyncio.wait([keeping])


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="It reads Linux's list of processes.")
async def test_no_url_is_on_its_command_line_and_it_ends_with_the_server(url, tmp_path):
    async def child():
        for pid in (
            Path(f"/proc/self/task/{threading.get_native_id()}/children").read_text().split()
        ):
            command = Path(f"/proc/{pid}/cmdline")
            if str(tmp_path) in (words := command.read_text()):
                return command, words
        return None

    saving = asyncio.create_task(back_up_day(url, tmp_path, DAY))
    command, words = await eventually(child)
    saving.cancel()
    await asyncio.wait([saving])
    assert "://" not in words
    assert not command.exists()
    assert [file.suffix for file in tmp_path.iterdir()] == [".lock"]


@pytest.mark.slow
async def test_a_server_with_workers_backs_up_its_private_redis(stack, valkey, tmp_path):
    variables = {"SAMEDEAL_DATA_DIR": "data", "SAMEDEAL_BACKUP_DIR": "new/backups"}
    flags = ("--port", 0, "--pool-size", 0, "--workers", 2, "--solvers", 1)
    served = await serve(stack, *flags, env=os.environ | variables, cwd=tmp_path)
    with reading(await first_backup(tmp_path / "new" / "backups")) as archive:
        assert keys.site("facts") in {item.key for item in archive.items()}
    exit_code, output = await served.stop(signal.SIGTERM)
    assert exit_code == 0
    assert "level=error" not in output


def test_a_folder_that_cannot_be_written_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    done = samedeal("serve", "--port=0", "--data-dir", tmp_path, "--backup-dir", tmp_path / "file")
    [line] = done.stderr.splitlines()
    assert (done.returncode, "Cannot write to the backup folder" in line) == (1, True)
