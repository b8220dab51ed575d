"""Telling rivals apart: each has a label and a badge that none of the others has.

A badge is a hue with an emblem on it, or else the name's initial. `Person.colour` is unique too,
and its last digit is the hue.
"""

import itertools
import typing
from collections import Counter
from collections.abc import Sequence

import regex

from samedeal.model.rooms import Person
from samedeal.play.players.names import distinct_label
from samedeal_protocol.messages import Look
from samedeal_protocol.requests import Emblem

_HUES = 10
_INITIAL = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]|$")


def person_among(
    others: Sequence[Person], player_id: str, name: str, look: Look | None, bot: str | None = None
) -> Person:
    """A player as near to how they look elsewhere as the others allow.

    The hue gives way first, and the emblem only if every hue already has it.
    """
    taken = {_badge(other.colour, other.emblem, other.name, other.bot) for other in others}
    wanted = look or Look()
    emblems = (wanted.emblem, *typing.get_args(Emblem))
    choices = list(itertools.product(emblems, _hues(others, player_id, wanted.colour)))
    free = (each for each in choices if _badge(each[1], each[0], name, bot) not in taken)
    emblem, hue = next(free, choices[0])
    colours = {other.colour for other in others}
    return Person(
        player_id,
        name,
        label=distinct_label(name, (other.label for other in others)),
        colour=next(colour for colour in itertools.count(hue, _HUES) if colour not in colours),
        bot=bot,
        emblem=emblem,
        look=look,
    )


def looks_like(person: Person, others: Sequence[Person]) -> bool:
    """Whether one of the others has the same badge."""
    own, *theirs = (_badge(p.colour, p.emblem, p.name, p.bot) for p in (person, *others))
    return own in theirs


def _hues(others: Sequence[Person], player_id: str, chosen: int | None) -> list[int]:
    """The best first: a chosen one, then the least used, from the player's usual hue onward."""
    # The web client finds the usual hue in the same way.
    usual = sum(map(ord, player_id)) if chosen is None else chosen
    used = Counter(other.colour % _HUES for other in others)
    return sorted(range(_HUES), key=lambda hue: (hue != chosen, used[hue], (hue - usual) % _HUES))


def _badge(colour: int, emblem: str | None, name: str, bot: str | None) -> tuple[int, str]:
    return colour % _HUES, emblem or ("bot" if bot else _INITIAL.findall(name)[0].upper())
