"""Words from the catalogues that the web client reads too, and refusals made from the English one.

A catalogue is i18next JSON. Of that format, the server's entries use ``{{name}}``,
``{{name, number}}`` and ``$t(other.key)``.
"""

import functools
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

import samedeal_web
from samedeal.engine.errors import RuleError
from samedeal_protocol import Code, Refused

ENGLISH = "en"
LANGUAGES = tuple(sorted(file.stem for file in (samedeal_web.ROOT / "i18n").glob("*.json")))

_PLACEHOLDER = re.compile(r"\{\{(?P<name>\w+)(?P<number>, number)?\}\}|\$t\((?P<key>[^)]+)\)")
PLURAL = re.compile(r"_(zero|one|two|few|many|other)$")


def read_catalogue(file: Path) -> dict[str, dict[str, Any]]:
    """Raises `ValueError`, which names the file and the place, if someone's edit has broken it."""
    try:
        return msgspec.convert(json.loads(file.read_bytes()), dict[str, dict[str, Any]])
    except ValueError as error:
        raise ValueError(f"{file} must be JSON, saved as UTF-8: {error}.") from error


@functools.cache
def sections(language: str) -> dict[str, Any]:
    """A catalogue as its file nests it. Whatever a translation lacks is in English."""
    own = read_catalogue(samedeal_web.ROOT / "i18n" / f"{language}.json")
    return own if language == ENGLISH else completed(own, sections(ENGLISH))


def completed(own: Mapping[str, Any], fallback: Mapping[str, Any]) -> dict[str, Any]:
    """A language has its own plural forms, so those are filled in only if it has none."""
    translated = {PLURAL.sub("", name) for name, entry in own.items() if entry}
    return {name: e for name, e in fallback.items() if PLURAL.sub("", name) not in translated} | {
        name: completed(entry, fallback.get(name, {})) if isinstance(entry, dict) else entry
        for name, entry in own.items()
        if entry
    }


def flattened(section: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in section.items():
        if isinstance(entry, dict):
            yield from flattened(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry


@functools.cache
def catalogue(language: str) -> dict[str, str]:
    """Every entry under its dotted key."""
    return dict(flattened(sections(language if language in LANGUAGES else ENGLISH)))


CATALOGUE = catalogue(ENGLISH)


def in_language(language: str, key: str, /, **params: str | int) -> str:
    """The sentence under a key. The params are put in as they are, and never expanded."""
    return _filled(language, catalogue(language)[key], params)


def english(key: str, /, **params: str | int) -> str:
    return in_language(ENGLISH, key, **params)


def refusal(code: Code, reason: str, /, **params: str | int) -> Refused:
    """`reason` is a key under ``refusal`` in the catalogue. Once released, it never changes."""
    return Refused(code, english(f"refusal.{reason}", **params), reason, params)


def refusal_for(code: Code, error: RuleError) -> Refused:
    return refusal(code, error.reason, **error.params)


def explained(error: RuleError) -> str:
    return english(f"refusal.{error.reason}", **error.params)


def clock_time(ms: int, *, hours: bool = False) -> str:
    """Such as 3:07.2, rounded down. With `hours`, 0:03:07.2."""
    minutes, tenths = divmod(ms // 100, 600)
    head = f"{minutes // 60}:{minutes % 60:02}" if hours or minutes >= 60 else minutes
    return f"{head}:{tenths / 10:04.1f}"


def _filled(language: str, text: str, params: Mapping[str, str | int]) -> str:
    def value(found: re.Match[str]) -> str:
        if found["key"]:
            return in_language(language, _filled(language, found["key"], params))
        return format(params[found["name"]], "," if found["number"] else "")

    return _PLACEHOLDER.sub(value, text)
