"""Which versions of Redis and Valkey can read a data folder.

Each reads the files of its own earlier versions, but they parted ways after Redis 7.2.
"""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from samedeal.store.private.append_only import base_file
from samedeal.store.redis.link import OLDEST_REDIS

REDIS, VALKEY = "Redis", "Valkey"

# A base file begins with its format, and then the version that wrote it.
_HEADING = re.compile(rb"(REDIS\d{4}|VALKEY\d{3}).*?(redis|valkey)-ver.(\d+)\.(\d+)", re.DOTALL)
_HEADING_BYTES = 64


class Version(NamedTuple):
    family: str
    number: tuple[int, int]

    def __str__(self) -> str:
        return f"{self.family} {self.number[0]}.{self.number[1]}"


_ANY = (Version(REDIS, (OLDEST_REDIS, 0)), Version(VALKEY, (7, 2)))
_OLDEST_READERS = {
    b"REDIS0010": _ANY,
    b"REDIS0011": (Version(REDIS, (7, 2)), Version(VALKEY, (7, 2))),
    b"REDIS0012": (Version(REDIS, (7, 4)),),
    b"VALKEY080": (Version(VALKEY, (9, 0)),),
}


@dataclass(frozen=True, slots=True)
class Need:
    """The oldest version of each family that will do. By default, those for a new folder."""

    oldest: tuple[Version, ...] = _ANY
    writer: Version | None = None

    def met_by(self, version: Version | None) -> bool:
        return version is not None and any(
            version.family == each.family and version.number >= each.number for each in self.oldest
        )

    def __str__(self) -> str:
        return " or ".join(map(str, self.oldest)) + " or later"


def need_of(folder: Path) -> Need:
    if (heading := _HEADING.match(_start_of(base_file(folder)))) is None:
        return Need()
    writer = Version(heading[2].decode().title(), (int(heading[3]), int(heading[4])))
    # For a later format than those listed, the version that wrote it is sure to do.
    return Need(_OLDEST_READERS.get(heading[1], (writer,)), writer)


def version_of(program: Path) -> Version | None:
    """None if it does not run."""
    try:
        said = subprocess.run([program, "--version"], capture_output=True, check=False).stdout
    except OSError:
        return None
    if (number := re.search(rb"v=(\d+)\.(\d+)", said)) is None:
        return None
    # Valkey is often installed as redis-server too, so the program's name tells nothing.
    return Version(REDIS if said.startswith(b"Redis") else VALKEY, (int(number[1]), int(number[2])))


def _start_of(file: Path | None) -> bytes:
    if file is None:
        return b""
    try:
        with file.open("rb") as opened:
            return opened.read(_HEADING_BYTES)
    except OSError:
        return b""
