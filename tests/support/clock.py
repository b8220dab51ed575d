"""A real Redis whose clock a test can set, by libfaketime. Games go by no other clock."""

import asyncio
import contextlib
import shlex
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from redis.asyncio import Redis

from samedeal.store.private.server import private_redis
from tests.support.polling import pause
from tests.support.redis_process import AS_TEXT


class Clock:
    """It runs on from wherever it is put, unless it is frozen."""

    def __init__(self, file):
        self._file = file
        self._ahead_s = 0
        self._frozen_at = None
        self._write()

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, redis_server, folder):
        library = Path(sys.prefix, "programs", "libfaketime.so")
        assert library.exists(), "Run the tests with ./run test, which installs libfaketime."
        clock, program = cls(folder / "time"), folder / "redis-server"
        environment = {
            "LD_PRELOAD": library,
            "FAKETIME_TIMESTAMP_FILE": folder / "time",
            "FAKETIME_NO_CACHE": 1,
            "DONT_FAKE_MONOTONIC": 1,
            "TZ": "UTC",
        }
        words = [f"{name}={value}" for name, value in environment.items()] + [str(redis_server)]
        # If a second thread reads the clock, libfaketime now and then gives Redis the real time,
        # and keys expire months early. The allocator's thread is the one that does so.
        program.write_text(
            f'#!/bin/sh\nexec env {shlex.join(words)} "$@" --jemalloc-bg-thread no\n'
        )
        program.chmod(0o755)
        async with (
            private_redis(program, folder / "data") as clock.url,
            Redis.from_url(clock.url, **AS_TEXT) as clock.redis,
        ):
            await clock.set("2026-03-10T12:00:00+00:00")
            yield clock

    async def set(self, instant):
        await self._move_to(datetime.fromisoformat(instant).timestamp())

    async def advance(self, **by):
        await self._move_to(self._now() + timedelta(**by).total_seconds())

    async def freeze(self):
        """Nothing that is pending falls due until the clock moves again."""
        self._frozen_at = int(self._now()) + 1
        await self._move_to(self._frozen_at)

    async def thaw(self):
        now, self._frozen_at = self._now(), None
        await self._move_to(now)

    def _now(self):
        return self._frozen_at or time.time() + self._ahead_s

    async def _move_to(self, instant):
        self._frozen_at = self._frozen_at and instant
        self._ahead_s = instant - time.time()
        self._write()
        # Redis keeps its last reading for a moment.
        async with asyncio.timeout(20):
            while not 0 <= (await self.redis.time())[0] - int(instant) < 30:
                await pause(0.001)

    def _write(self):
        text = f"{self._ahead_s:+f}"
        if self._frozen_at:
            text = f"{datetime.fromtimestamp(self._frozen_at, UTC):%Y-%m-%d %H:%M:%S}"
        # Redis reads the file all the time, and must never find it half written.
        draft = self._file.with_suffix(".new")
        draft.write_text(text)
        draft.replace(self._file)
