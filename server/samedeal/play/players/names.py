"""Players' names: what counts as one, and how equal ones are told apart."""

import itertools
import unicodedata
from collections import Counter
from collections.abc import Container, Mapping

import regex

from samedeal.words import english, refusal
from samedeal_protocol import Code

# Stands in for a player who has been deleted or banned.
NOBODY = english("name.nobody")

# Enough for a family emoji or an Indic cluster, but not for a tower of accents.
_MOST_CODE_POINTS_PER_CHARACTER = 12

_INVISIBLE = r"\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\u2800"
# Joiners, variation selectors and tags shape the character before them, as in emoji or Persian.
_SHAPING = r"\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f"
_UNWANTED = regex.compile(rf"(?V1)[[{_INVISIBLE}]--[{_SHAPING}]]")
_STRAY_SHAPING = regex.compile(rf"(?<=^|[ A-Za-z])[{_SHAPING}]+|[\u200c\u200d]+(?= |$)")
_ANY_INVISIBLE = regex.compile(rf"[{_INVISIBLE}]")


def clean_name(text: str, max_length: int) -> str:
    """The name without invisible characters or runs of spaces.

    Raises:
        Refused: Nothing visible is left, or too much is.
    """
    visible = _STRAY_SHAPING.sub("", _UNWANTED.sub("", " ".join(text.split())))
    name = unicodedata.normalize("NFC", " ".join(visible.split()))
    if not regex.search(r"[\p{L}\p{N}\p{P}\p{S}\p{Cn}]", name):
        raise refusal(Code.BAD_REQUEST, "name_empty")
    characters = regex.findall(r"\X", name)
    if len(characters) > max_length:
        raise refusal(Code.BAD_REQUEST, "name_too_long", most=max_length)
    if max(map(len, characters)) > _MOST_CODE_POINTS_PER_CHARACTER:
        raise refusal(Code.BAD_REQUEST, "name_has_too_many_marks")
    return name


def distinct_labels(names: Mapping[str, str]) -> dict[str, str]:
    """A label for each player id. Namesakes are numbered in the order given."""
    labels: dict[str, str] = {}
    taken: set[str] = set()
    namesakes: Counter[str] = Counter()
    for player_id, name in names.items():
        namesakes[plain := look(name)] += 1
        label = labels[player_id] = _unlike(name, plain, taken, max(namesakes[plain], 2))
        taken.add(plain + label[len(name) :])
    return labels


def look(label: str) -> str:
    """The same for labels that a reader could not tell apart."""
    return _ANY_INVISIBLE.sub("", unicodedata.normalize("NFKC", label)).casefold()


def unlike(name: str, looks: Container[str]) -> str:
    """The name, with a number added if its `look` is one of `looks`."""
    return _unlike(name, look(name), looks, 2)


def _unlike(name: str, plain: str, looks: Container[str], least: int) -> str:
    if plain not in looks:
        return name
    return f"{name} ({next(n for n in itertools.count(least) if f'{plain} ({n})' not in looks)})"
