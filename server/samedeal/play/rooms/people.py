"""Telling rivals apart: each has a label and a badge that none of the others has.

A badge is a hue with an emblem on it, or else the name's initial. `Person.colour` is unique too,
and its last digit is the hue.
"""

import itertools
import typing
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence

import regex
from msgspec.structs import replace

from samedeal.model.players import Appearance
from samedeal.model.rooms import Person
from samedeal.play.players import names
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
        label=names.distinct_label(name, (other.label for other in others)),
        colour=next(colour for colour in itertools.count(hue, _HUES) if colour not in colours),
        bot=bot,
        emblem=emblem,
        look=look,
    )


def updated(person: Person, others: Sequence[Person], now: Appearance) -> Person:
    """Under their present name and look. The label and the badge stay, as far as they can."""
    taken = {mark for other in others for mark in _marks(other)}
    best = person_among(others, person.id, now.name, now.look, person.bot)
    same_label = replace(best, label=person.label)
    if now.name == person.name and taken.isdisjoint(_marks(same_label)):
        best = same_label
    same_badge = replace(best, colour=person.colour, emblem=person.emblem)
    if now.look == person.look and taken.isdisjoint(_marks(same_badge)):
        best = same_badge
    return best


def all_updated(people: Sequence[Person], now: Mapping[str, Appearance]) -> list[Person]:
    """As `updated`. Those who have not changed have first claim, in the order given."""
    settled, unsettled, taken = list[Person](), list[Person](), set[Hashable]()
    for person in people:
        marks = _marks(person)
        if now[person.id] == (person.name, person.look) and taken.isdisjoint(marks):
            settled.append(person)
            taken |= marks
        else:
            unsettled.append(person)
    for person in unsettled:
        settled.append(updated(person, settled, now[person.id]))
    return settled


def _marks(person: Person) -> set[Hashable]:
    """What no two rivals may share."""
    badge = _badge(person.colour, person.emblem, person.name, person.bot)
    return {names.look(person.label), person.colour, badge}


def _hues(others: Sequence[Person], player_id: str, chosen: int | None) -> list[int]:
    """The best first: a chosen one, then the least used, from the player's usual hue onward."""
    # The web client finds the usual hue in the same way.
    usual = sum(map(ord, player_id)) if chosen is None else chosen
    used = Counter(other.colour % _HUES for other in others)
    return sorted(range(_HUES), key=lambda hue: (hue != chosen, used[hue], (hue - usual) % _HUES))


def _badge(colour: int, emblem: str | None, name: str, bot: str | None) -> tuple[int, str]:
    return colour % _HUES, emblem or ("bot" if bot else _INITIAL.findall(name)[0].upper())
