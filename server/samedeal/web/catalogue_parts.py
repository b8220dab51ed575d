"""Splitting a catalogue, so that the first load has only the words that its scripts can ask for."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from samedeal.words import PLURAL

_Sections = dict[str, dict[str, Any]]

# A key is always written out in its call. This finds its first two segments, and a little more.
_IN_SCRIPT = re.compile(rb'["`](\w+)\.(\w+|\$)')
_NESTED = re.compile(rb"\$t\((\w+)\.")


def keys_in(scripts: Iterable[bytes]) -> set[tuple[str, str]]:
    """Each is a section and a name in it, or ``$`` for all of them."""
    found = {each for script in scripts for each in _IN_SCRIPT.findall(script)}
    return {(section.decode(), name.decode()) for section, name in found}


def parts(sections: Mapping[str, Mapping[str, Any]], keys: set[tuple[str, str]]) -> list[_Sections]:
    """The entries under those keys with all that any entry nests, and then the rest."""
    nested = {section.decode() for section in _NESTED.findall(msgspec.json.encode(sections))}
    whole = nested | {section for section, name in keys if name == "$"}
    first: _Sections = {}
    later: _Sections = {}
    for section, entries in sections.items():
        for name, entry in entries.items():
            needed = section in whole or (section, PLURAL.sub("", name)) in keys
            (first if needed else later).setdefault(section, {})[name] = entry
    return [first, later]
