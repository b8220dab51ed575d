"""The server's code and its sections of the catalogue agree. The client has a check of its own."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

import samedeal
from samedeal.web.edge.token_bucket import AddressAction, ConnectionAction
from samedeal.words import CATALOGUE, english

SOURCES = [file.read_text() for file in Path(samedeal.__file__).parent.rglob("*.py")]
OURS = {
    key: text
    for key, text in CATALOGUE.items()
    if re.match(r"(refusal|page|name|webhook_post)\.", key)
}
# What takes a key: the key's place among the arguments, and the section that it is in.
TAKERS = {"english": (0, ""), "in_language": (1, ""), "refusal": (1, "refusal.")} | dict.fromkeys(
    ("IllegalMove", "MalformedMove", "BadSeed", "UnknownGame"), (0, "refusal.")
)


def uses(source):
    """Each key as a pattern, in which a value of an f-string is any word, with its params."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        name, named = getattr(call.func, "id", ""), {k.arg: k.value for k in call.keywords}
        if name == "Notation" and "reason" in named:
            yield re.escape(f"refusal.{named['reason'].value}"), set()
        elif name in TAKERS and None not in named:
            place, section = TAKERS[name]
            key = call.args[place]
            if isinstance(key, ast.Constant | ast.JoinedStr):
                parts = (
                    re.escape(part.value) if isinstance(part, ast.Constant) else r"[\w-]+"
                    for part in getattr(key, "values", [key])
                )
                yield re.escape(section) + "".join(parts), set(named)


def faults(sources, catalogue):
    found, unused = [], set(catalogue)
    for pattern, params in (use for source in sources for use in uses(source)):
        keys = [key for key in catalogue if re.fullmatch(pattern, key)]
        unused -= set(keys)
        found += [] if keys else [f"missing {pattern}"]
        for key in keys:
            wanted = set(re.findall(r"\{\{(\w+)", catalogue[key]))
            found += [f"{key} needs {name}" for name in wanted - params]
    return found + [f"unused {key}" for key in sorted(unused)]


def test_no_key_is_missing_unused_or_short_of_a_param():
    titles = {key: text for key, text in CATALOGUE.items() if key.endswith(".names.title")}
    assert faults(SOURCES, OURS | titles) == []


def test_the_check_finds_each_of_those():
    source = 'refusal(code, "lost"); refusal(code, "full"); english(f"bot.{level}")'
    catalogue = {"refusal.full": "Up to {{most}}.", "refusal.idle": "Idle.", "bot.novice": "Bot"}
    assert faults([source], catalogue) == [
        r"missing refusal\.lost",
        "refusal.full needs most",
        "unused refusal.idle",
    ]


def test_only_the_catalogue_gives_a_refusal_its_words():
    assert sum(len(re.findall(r"\bRefused\(", source)) for source in SOURCES) == 1


def test_each_rate_limit_has_a_refusal():
    limits = {key.rpartition(".")[2] for key in OURS if key.startswith("refusal.too_fast.")}
    assert limits == {*get_args(ConnectionAction), *get_args(AddressAction)}


def test_cards_ranks_and_numbers_are_put_into_words():
    params = {"rank": "7", "base": "8D"}
    assert english("refusal.klondike.needs_black", **params) == (
        "Only a black 7 goes on the 8 of diamonds."
    )
    assert english("refusal.too_many_moves", most=20_000) == "A game can have up to 20,000 moves."


@pytest.mark.parametrize("name", ["{{host}}", "$t(name.nobody)", r"\1 {0} %s"])
def test_a_name_is_never_expanded(name):
    assert english("page.room_title", host=name) == f"Race {name} at solitaire"
