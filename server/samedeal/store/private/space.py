"""Noticing a full disk. Redis exits when it cannot write, and then cannot log why."""

import asyncio
import errno
import os
import tempfile
from pathlib import Path

import structlog

# With less than this, Redis would stop again within a few games.
_ENOUGH_BYTES = 1 << 20
_NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_CHECK_EVERY_S = 1


def lack_of_space(folder: Path) -> str | None:
    """The system's words for it, if any. It tries a write, as free space does not show quotas."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            # Zeros would take no space on a disk that compresses.
            file.write(os.urandom(_ENOUGH_BYTES))
            file.flush()
            os.fsync(file)
    except OSError as error:
        return error.strerror if error.errno in _NO_SPACE else None
    return None


async def wait_for_space(folder: Path) -> None:
    """Logs one line when it has to wait, and one when the wait is over."""
    if cause := await asyncio.to_thread(lack_of_space, folder):
        log = structlog.get_logger().bind(folder=str(folder))
        log.error("the disk is full; play resumes by itself once there is space", cause=cause)
        while await asyncio.to_thread(lack_of_space, folder):  # noqa: ASYNC110
            await asyncio.sleep(_CHECK_EVERY_S)
        log.info("the disk has space again")
