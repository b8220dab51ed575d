"""The backup file: gzipped lines of JSON. A heading, a line for each key, and their count.

Values are stored as such rather than dumped, since each Redis has its own dump format. A key may
come more than once, and then the last line holds.
"""

import contextlib
import gzip
import json
import math
import os
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Annotated, Any, Literal

import msgspec

from samedeal.store.backup.kinds import PREFIX
from samedeal.store.redis.link import FORMAT_VERSION

_VERSION = 1
_OPENING = b'{"samedeal_backup":'
_LONGEST_LINE = 1 << 29

_Moment = Annotated[int, msgspec.Meta(ge=-2, lt=1 << 47)]


class BadArchive(Exception):
    """The file cannot be written, or is no whole backup. The message says why."""


class Heading(msgspec.Struct, frozen=True, kw_only=True):
    samedeal_backup: int = _VERSION
    format: Annotated[int, msgspec.Meta(ge=1)] = FORMAT_VERSION
    id: str
    started_ms: _Moment


class Item(msgspec.Struct, frozen=True, array_like=True):
    """A key as it was. A hash's values are field, value, ..., and a zset's member, score, ...

    `expires_ms` is negative if it never does, and `type` is `none` if the key had gone.
    """

    key: str
    type: Literal["none", "string", "hash", "list", "set", "zset"]
    expires_ms: _Moment
    values: list[str]

    def __post_init__(self) -> None:
        count = len(self.values)
        fits = {"none": count == 0, "string": count == 1, "list": count > 0, "set": count > 0}
        if not self.key.startswith(PREFIX) or not fits.get(self.type, count and count % 2 == 0):
            raise ValueError(f"{self.key} is malformed")
        if self.type == "zset" and any(math.isnan(float(score)) for score in self.values[1::2]):
            raise ValueError(f"{self.key} has a score that is no number")


@contextlib.contextmanager
def writing(path: Path, heading: Heading) -> Iterator[Callable[[Iterable[Item]], None]]:
    """The file appears whole or not at all, and only its owner can read it."""
    count = 0

    def write(items: Iterable[Item]) -> None:
        nonlocal count
        lines = [_line(item) for item in items]
        count += len(lines)
        packer.write(b"".join(lines))

    try:
        path = path.resolve()
        if path.exists() and not _may_replace(path):
            raise BadArchive(f"{path} is there already, and is no backup. Choose another name.")
        descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".samedeal-", suffix=".part")
        try:
            with os.fdopen(descriptor, "wb") as file:
                with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packer:
                    packer.write(_line(heading))
                    yield write
                    packer.write(_line(count))
                file.flush()
                os.fsync(descriptor)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise BadArchive(f"Cannot write {path}: {error.strerror}.") from None


class Archive:
    """A backup that has been read to its end and found whole. Raises `BadArchive` otherwise."""

    def __init__(self, path: Path, file: IO[bytes]) -> None:
        self._path = path
        self._file = file
        with self._lines() as lines:
            self.heading = self._heading(next(lines))
        self.count = sum(1 for _ in self.items())

    def items(self) -> Iterator[Item]:
        with self._lines() as lines:
            next(lines)
            for count, line in enumerate(lines):
                if not isinstance(line, list):
                    if line != count or next(lines, None) is not None:
                        raise ValueError
                    return
                yield msgspec.convert(line, Item)
            raise EOFError

    def _heading(self, line: dict[str, Any]) -> Heading:
        version = msgspec.convert(line["samedeal_backup"], int)
        if version > _VERSION or msgspec.convert(line.get("format"), int) > FORMAT_VERSION:
            raise BadArchive(f"{self._path} was made by a newer version. Upgrade SameDeal.")
        return msgspec.convert(line, Heading)

    @contextlib.contextmanager
    def _lines(self) -> Iterator[Iterator[Any]]:
        if not _opens_as_backup(self._file):
            raise BadArchive(
                f"{self._path} is not a SameDeal backup, or was unpacked or changed on its way."
            )
        self._file.seek(0)
        try:
            with gzip.GzipFile(fileobj=self._file) as packed:
                yield map(json.loads, iter(lambda: packed.readline(_LONGEST_LINE), b""))
        except (EOFError, OSError, RecursionError, ValueError, msgspec.MsgspecError, zlib.error):
            raise BadArchive(f"{self._path} is cut short or damaged.") from None


@contextlib.contextmanager
def reading(path: Path) -> Iterator[Archive]:
    if path.exists() and not path.is_file():
        raise BadArchive(f"Cannot read {path}: it is not a plain file.")
    try:
        file = path.open("rb")
    except OSError as error:
        raise BadArchive(f"Cannot read {path}: {error.strerror}.") from None
    with file:
        yield Archive(path, file)


def _line(value: object) -> bytes:
    # Unlike msgspec's, this JSON carries the escapes that stand for bytes outside UTF-8.
    plain = (
        msgspec.structs.astuple(value) if isinstance(value, Item) else msgspec.to_builtins(value)
    )
    return json.dumps(plain, separators=(",", ":")).encode() + b"\n"


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.stat().st_size == 0 or _opens_as_backup(file)


def _opens_as_backup(file: IO[bytes]) -> bool:
    file.seek(0)
    try:
        with gzip.GzipFile(fileobj=file) as packed:
            return packed.read(len(_OPENING)) == _OPENING
    except (EOFError, OSError, zlib.error):
        return False
