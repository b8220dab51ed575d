"""A limit on the size of files stands in for a full disk, which only root could make."""

import asyncio
import resource
import signal
import sys

import pytest
from redis.asyncio import Redis

from tests.support.command import serve

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs prlimit.")


def limit_files(pid, most_bytes):
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (most_bytes, resource.RLIM_INFINITY))


async def test_a_full_disk_is_logged_once_and_play_resumes_by_itself(stack, valkey, tmp_path):
    served = await serve(stack, "--port", 0, "--data-dir", tmp_path, "--pool-size", 0)
    client = await served.site.client()
    table = (await client.solo("tripeaks", "a-seed")).table
    async with Redis(unix_socket_path=str(tmp_path / "redis.sock")) as redis:
        for pid in (served.process.pid, (await redis.info("server"))["process_id"]):
            limit_files(pid, 0)

    tap = asyncio.ensure_future(client.tap(table, "draw"))
    said = ""
    while "the disk is full" not in said:
        line = await served.process.stdout.readline()
        assert line, said
        said += line.decode()
    assert (await served.site.http("GET", "/readyz")).status == 503

    limit_files(served.process.pid, resource.RLIM_INFINITY)
    assert (await tap).seq == 1
    said += (await served.stop(signal.SIGTERM))[1]
    for event in ("Redis stopped", "the disk is full", "the disk has space again"):
        assert said.count(event) == 1, said
