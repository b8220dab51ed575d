"""Redis's files in a data folder: a base, the writes since, and a manifest that lists them."""

import contextlib
import os
from pathlib import Path

_FILES = "appendonlydir"


def holds_data(folder: Path) -> bool:
    return os.access(folder / _FILES, os.F_OK)


def base_file(folder: Path) -> Path | None:
    """The data as of the last rewrite. Each rewrite that succeeds gives it a new name."""
    return _last_listed(folder, "b")


def latest_writes(folder: Path) -> Path | None:
    """The file that Redis appends to."""
    return _last_listed(folder, "i")


def remove_unfinished_rewrites(folder: Path) -> None:
    """A killed Redis leaves them for good, and they take space and hold deleted players' names."""
    for file in folder.glob("temp-rewriteaof-*.aof"):
        with contextlib.suppress(OSError):
            file.unlink()


def _last_listed(folder: Path, kind: str) -> Path | None:
    """None if the manifest is missing or damaged, which Redis itself deals with."""
    try:
        manifest = (folder / _FILES / "appendonly.aof.manifest").read_text(errors="replace")
    except OSError:
        return None
    for line in reversed(manifest.splitlines()):
        match line.split():
            case ["file", name, "seq", _, "type", found, *_] if found == kind:
                return folder / _FILES / name
    return None
