"""The Lua scripts, each of which lies in its feature's folder.

A line ``-- include FOLDER/_NAME.lua`` stands for that file, which is no script by itself. A script
gets each such file once, where it is first named.
"""

import contextlib
import functools
import hashlib
import re
from collections.abc import Iterator
from contextvars import ContextVar
from importlib.resources import files
from typing import NamedTuple

_INCLUDE = re.compile(r"^-- include (\S+)$", re.MULTILINE)
_STORE = files("samedeal.store")
_ALLOWED_WHEN_FULL = "#!lua flags=allow-oom\n"
_when_full = ContextVar("when_full", default=False)


class Script(NamedTuple):
    source: str
    sha: str
    sha_when_full: str

    def chosen(self) -> tuple[str, str]:
        """The source to send from the present task, and its hash."""
        if _when_full.get():
            return _ALLOWED_WHEN_FULL + self.source, self.sha_when_full
        return self.source, self.sha


@contextlib.contextmanager
def even_when_full() -> Iterator[None]:
    """The scripts run within it may write past `maxmemory`, and plain commands still may not.

    It is for work that frees memory, such as a deletion, or that a read cannot do without.
    """
    before = _when_full.set(True)
    try:
        yield
    finally:
        _when_full.reset(before)


@functools.cache
def scripts() -> dict[str, Script]:
    """By file name. All are read at once, so an upgrade on disk never reaches a running server."""
    found: dict[str, Script] = {}
    for folder in _STORE.iterdir():
        for file in folder.iterdir() if folder.is_dir() else ():
            if file.name.endswith(".lua") and not file.name.startswith("_"):
                name, source = file.name.removesuffix(".lua"), _source(f"{folder.name}/{file.name}")
                assert name not in found, f"Two scripts are called {name}."
                found[name] = Script(source, _sha(source), _sha(_ALLOWED_WHEN_FULL + source))
    return found


def _sha(source: str) -> str:
    return hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


def _source(path: str) -> str:
    included: set[str] = set()

    def expanded(path: str) -> str:
        if path in included:
            return ""
        included.add(path)
        source = _STORE.joinpath(path).read_text(encoding="utf-8")
        return _INCLUDE.sub(lambda include: expanded(include[1]), source)

    return expanded(path)
