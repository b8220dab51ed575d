"""Removing the unfinished write that a power cut leaves at the end of the append-only file.

Redis's own repairs will not do: they cut at the first fault, however many games come after it.
"""

import mmap
import os
import re
import shutil
from datetime import UTC, datetime
from pathlib import Path

import structlog

from samedeal.store.private.append_only import latest_writes
from samedeal.store.redis.errors import StoreUnusable

# A command is `*COUNT`, and then `$LENGTH` and the bytes of each word, all ended by CRLF.
_COUNT = re.compile(rb"\*([1-9]\d{0,9})\r\n")
_LENGTH = re.compile(rb"\$(\d{1,10})\r\n")
_CUT_SHORT = re.compile(rb"([*$]\d*\r?)?")
_ANOTHER_COMMAND = re.compile(rb"\r\n\*\d+\r\n\$\d+\r\n")
_BLOCK = 1 << 16


def ends_in_zeros(folder: Path) -> bool:
    """The file grew, but its new bytes never reached the disk. Redis may load them as a value."""
    if (path := latest_writes(folder)) is None:
        return False
    try:
        with path.open("rb") as file:
            file.seek(-1, os.SEEK_END)
            return file.read() == b"\0"
    except OSError:
        return False


def repair_end(folder: Path) -> bool:
    """Returns whether there was an unfinished write. Redis must not be running.

    Raises:
        StoreUnusable: The file is damaged before its end, or cannot be copied. It is as it was.
    """
    path = latest_writes(folder)
    if path is None or not path.is_file() or (size := path.stat().st_size) == 0:
        return False
    copy = folder / f"before-repair-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.aof"
    try:
        with path.open("r+b") as file:
            with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
                whole = _whole_writes(data, path)
            if whole == size:
                return False
            _copy(path, copy)
            file.truncate(whole)
            os.fsync(file)
    except OSError as error:
        raise StoreUnusable(f"Cannot repair the end of {path}: {error.strerror}.") from None
    structlog.get_logger().warning(
        "repaired the append-only file, which ended in an unfinished write",
        bytes_removed=size - whole,
        copy=str(copy),
    )
    return True


def _whole_writes(data: mmap.mmap, path: Path) -> int:
    """How many bytes they take. A script's writes, from MULTI to EXEC, count as one."""
    end = _before_zeros(data)
    at = whole = 0
    in_transaction = False
    try:
        while True:
            name, at = _command(data, at, end)
            in_transaction = name == b"MULTI" or (in_transaction and name != b"EXEC")
            if not in_transaction:
                whole = at
    except EOFError:
        return whole
    except ValueError:
        raise StoreUnusable(
            f"{path} is damaged at byte {at:,} of {len(data):,}, and was left as it is. "
            "Restore a backup into a new data folder."
        ) from None


def _before_zeros(data: mmap.mmap) -> int:
    for end in range(len(data), 0, -_BLOCK):
        start = max(0, end - _BLOCK)
        if kept := data[start:end].rstrip(b"\0"):
            return start + len(kept)
    return 0


def _command(data: mmap.mmap, at: int, end: int) -> tuple[bytes, int]:
    """Its name and where it ends. Raises `EOFError` if it is cut short, `ValueError` if damaged."""
    count, at = _number(_COUNT, data, at, end)
    name = b""
    for _ in range(count):
        length, start = _number(_LENGTH, data, at, end)
        at = start + length + 2
        if at > end:
            # A damaged length also reaches past the end, but over later commands.
            raise ValueError if _ANOTHER_COMMAND.search(data, start, end) else EOFError
        if data[at - 2 : at] != b"\r\n":
            raise ValueError
        name = name or data[start : at - 2]
    return name.upper(), at


def _number(line: re.Pattern[bytes], data: mmap.mmap, at: int, end: int) -> tuple[int, int]:
    if found := line.match(data, at, end):
        return int(found[1]), found.end()
    raise EOFError if _CUT_SHORT.fullmatch(data, at, end) else ValueError


def _copy(path: Path, copy: Path) -> None:
    try:
        shutil.copy(path, copy)
        with copy.open("rb") as file:
            os.fsync(file)
    except OSError:
        copy.unlink(missing_ok=True)
        raise
