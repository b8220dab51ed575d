"""Reading a record from a file, as editors save it and people type it."""

import json
import math
import re
import sys
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any

import charset_normalizer
import json5

from samedeal.engine.cards import RANK, Cards
from samedeal.engine.game import Game
from samedeal.engine.games import GAMES, UnknownGame, game_named
from samedeal.engine.record import FORMAT, Record
from samedeal.words import explained

# The longest table, saved with indentation as UTF-32, is about a quarter of this.
_MAX_BYTES = 8 * 1024 * 1024
# The forgiving parser is slow, and nobody types more than this.
_MAX_TYPED_CHARACTERS = 100_000

_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp1252",
]
_FIELDS = ("format", "game", "deck", "moves")
_CURLY_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
_FENCED = re.compile(r"\s*```\w*(.*)```", re.DOTALL)
_SPACED_SIGN = re.compile(r"\s*(-?>|[→+@])\s*")
_ARROW = re.compile("->|→")
_TYPED_CARD = re.compile(r"(?<![^+])(10|[a2-9tjqk])[cdhs](?![^+@>])")


class UnreadableRecord(ValueError):
    """The file does not hold a record. The message names the file and the cause."""


def read_record(path: Path) -> Record:
    """The record in a file, or on standard input if the path is ``-``.

    Raises:
        UnreadableRecord: The file cannot be read, is not JSON or is not a record.
    """
    try:
        return _record(_parse(_text(_bytes(path))))
    except OSError as error:
        raise UnreadableRecord(f"{path}: {error.strerror or error}.") from error
    except UnknownGame as error:
        raise UnreadableRecord(f"{path}: {explained(error)}") from error
    except UnreadableRecord as error:
        raise UnreadableRecord(f"{path}: {error}") from error


def _bytes(path: Path) -> bytes:
    if str(path) == "-":
        data = sys.stdin.buffer.read(_MAX_BYTES + 1)
    else:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise UnreadableRecord(f"The file is over {_MAX_BYTES >> 20} MiB, too large for a record.")
    return data


def _text(data: bytes) -> str:
    # Card notation looks like noise to the library, so no reading is ruled out for looking so.
    found = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if found is None or "\0" in (text := str(found)):
        raise UnreadableRecord("This is not a text file.")
    if not (text := text.rstrip().rstrip("\x1a")):
        raise UnreadableRecord("The file is empty.")
    # A record pasted from a chat comes in a code fence.
    fenced = _FENCED.fullmatch(text)
    return fenced[1] if fenced else text


def _parse(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_fields)
    except UnreadableRecord:
        raise
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except (RecursionError, ValueError):
        raise UnreadableRecord("The JSON is nested too deeply or holds a huge number.") from None
    if len(text) <= _MAX_TYPED_CHARACTERS:
        # Comments, trailing commas, other quotes and bare names leave no doubt about the meaning.
        for spelling in (text, text.translate(_CURLY_QUOTES)):
            try:
                return json5.loads(spelling, object_pairs_hook=_fields)
            except (RecursionError, ValueError):
                continue
    raise UnreadableRecord(f"This is not valid JSON: {cause}.")


def _fields(pairs: object) -> dict[str, object]:
    assert isinstance(pairs, list)
    fields: dict[str, object] = {}
    for written, value in pairs:
        name = _squeezed(written).lower()
        if name in _FIELDS and name in fields and fields[name] != value:
            raise UnreadableRecord(f'"{name}" is given twice, with different values.')
        fields[name] = value
    return fields


def _record(fields: object) -> Record:
    if not isinstance(fields, dict):
        raise UnreadableRecord('A record is one JSON object with "game", "deck" and "moves".')
    for name in ("game", "deck", "moves"):
        if fields.get(name) is None:
            raise UnreadableRecord(f'The record has no "{name}".')
    written = str(fields.get("format", FORMAT)).strip()
    if written not in (f"{FORMAT}", f"{FORMAT}.0"):
        raise UnreadableRecord(f"This version reads format {FORMAT}, not {written[:20]!r}.")
    game = game_named(_squeezed(str(fields["game"])).lower())
    deck = _deck(_words(fields["deck"], "deck"), game)
    return Record(game, deck, _words(fields["moves"], "moves"))


def _words(value: object, name: str) -> tuple[str, ...]:
    if isinstance(value, str):
        value = re.findall(r"[^\s,;]+", _SPACED_SIGN.sub(r"\1", value))
    if not isinstance(value, list):
        raise UnreadableRecord(f'"{name}" must be a list.')
    for index, word in enumerate(value):
        if not isinstance(word, str):
            raise UnreadableRecord(f'Item {index} of "{name}" must be text in quotes.')
    return tuple(_notation(word) for word in value)


def _notation(word: str) -> str:
    """``10h -> T3`` becomes ``TH>t3``. What is no move is left for the rules to refuse."""
    word = _ARROW.sub(">", _squeezed(word).translate(_SUIT_SIGNS).rstrip(".,;").lower())
    return _TYPED_CARD.sub(lambda card: card[0].replace("10", "t").upper(), word)


def _squeezed(text: str) -> str:
    """Without spaces or the invisible marks that copying picks up."""
    plain = unicodedata.normalize("NFKC", text)
    return "".join(c for c in plain if not c.isspace() and unicodedata.category(c) != "Cf")


def _deck(cards: Cards, game: Game[Any]) -> Cards:
    for index, card in enumerate(cards):
        if card not in RANK:
            raise UnreadableRecord(f'Item {index} of "deck", {card[:20]!r}, is not a card.')
    given, wanted, whole = Counter(cards), Counter(game.deck), game.deck
    owners = [other.id for other in GAMES.values() if Counter(other.deck) == given]
    if owners and game.id not in owners:
        raise UnreadableRecord(
            f"This is the wrong deck for {game.id}. Its {len(cards)} cards are those of "
            f"{', '.join(owners)}."
        )
    faults = [f"{'repeats' if card in wanted else 'has'} {card}" for card in given - wanted]
    faults += [f"lacks {card}" for card in wanted - given]
    if faults:
        size = f"{len(whole)} different" if len(wanted) == len(whole) else len(whole)
        raise UnreadableRecord(
            f"A deck has {size} cards. This one has {len(cards)}, and "
            f"{', '.join(faults[:4])}{' and more' if faults[4:] else ''}."
        )
    return cards
