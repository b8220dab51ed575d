"""Telling rivals apart: each has a label and a badge that none of the others has.

A badge is a hue with an emblem on it, or else the name's initial. `Person.colour` is unique too,
and its last digit is the hue.
"""

import itertools
import typing
from collections import Counter
from collections.abc import Mapping, Sequence

import regex
from msgspec.structs import replace

from samedeal.model.players import Appearance
from samedeal.model.rooms import Person
from samedeal.play.players import names
from samedeal_protocol.messages import Look
from samedeal_protocol.requests import Emblem

_HUES = 10
_EMBLEMS = typing.get_args(Emblem)
_INITIAL = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]|$")


def person_among(
    others: Sequence[Person], player_id: str, name: str, look: Look | None, bot: str | None = None
) -> Person:
    """A player as near to how they look elsewhere as the others allow.

    The hue gives way first, and the emblem only if every hue already has it.
    """
    return _Rivals(others).newcomer(player_id, Appearance(name, look), bot)


def updated(person: Person, others: Sequence[Person], now: Appearance) -> Person:
    """Under their present name and look. The label and the badge stay, as far as they can."""
    return _Rivals(others).updated(person, now)


def all_updated(people: Sequence[Person], now: Mapping[str, Appearance]) -> list[Person]:
    """As `updated`. Those who have not changed have first claim, in the order given."""
    rivals, unsettled = _Rivals(), list[Person]()
    for person in people:
        if now[person.id] == (person.name, person.look) and rivals.differ_from(person):
            rivals.add(person)
        else:
            unsettled.append(person)
    for person in unsettled:
        rivals.add(rivals.updated(person, now[person.id]))
    return rivals.people


class _Rivals:
    """Keeps what its people have taken in sets, as a series can have a thousand of them."""

    def __init__(self, people: Sequence[Person] = ()) -> None:
        self.people: list[Person] = []
        self._labels: set[str] = set()
        self._colours: set[int] = set()
        self._badges: set[tuple[int, str]] = set()
        self._hue_uses: Counter[int] = Counter()
        for person in people:
            self.add(person)

    def add(self, person: Person) -> None:
        self.people.append(person)
        self._labels.add(names.look(person.label))
        self._colours.add(person.colour)
        self._badges.add(_badge(person))
        self._hue_uses[person.colour % _HUES] += 1

    def differ_from(self, person: Person) -> bool:
        return not (
            names.look(person.label) in self._labels
            or person.colour in self._colours
            or _badge(person) in self._badges
        )

    def newcomer(self, player_id: str, now: Appearance, bot: str | None) -> Person:
        wanted, plain = now.look or Look(), _plain_mark(now.name, bot)
        choices = list(
            itertools.product((wanted.emblem, *_EMBLEMS), self._hues(player_id, wanted.colour))
        )
        free = ((mark, hue) for mark, hue in choices if (hue, mark or plain) not in self._badges)
        emblem, hue = next(free, choices[0])
        return Person(
            player_id,
            now.name,
            label=names.unlike(now.name, self._labels),
            colour=next(each for each in itertools.count(hue, _HUES) if each not in self._colours),
            bot=bot,
            emblem=emblem,
            look=now.look,
        )

    def updated(self, person: Person, now: Appearance) -> Person:
        best = self.newcomer(person.id, now, person.bot)
        same_label = replace(best, label=person.label)
        if now.name == person.name and self.differ_from(same_label):
            best = same_label
        same_badge = replace(best, colour=person.colour, emblem=person.emblem)
        if now.look == person.look and self.differ_from(same_badge):
            best = same_badge
        return best

    def _hues(self, player_id: str, chosen: int | None) -> list[int]:
        """The best first: a chosen one, then the least used, from the player's usual hue onward."""
        # The web client finds the usual hue in the same way.
        usual, uses = sum(map(ord, player_id)) if chosen is None else chosen, self._hue_uses
        return sorted(
            range(_HUES), key=lambda hue: (hue != chosen, uses[hue], (hue - usual) % _HUES)
        )


def _badge(person: Person) -> tuple[int, str]:
    return person.colour % _HUES, person.emblem or _plain_mark(person.name, person.bot)


def _plain_mark(name: str, bot: str | None) -> str:
    """What a badge without an emblem shows."""
    return "bot" if bot else str(_INITIAL.findall(name)[0]).upper()
