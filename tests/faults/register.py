"""Who is who on the site, by the changes that it has acknowledged."""

import copy
from dataclasses import dataclass, field

NOBODY = "Someone"


@dataclass
class Club:
    """`members` has the day on which each one joined."""

    owner: str
    games: tuple
    best_days: int
    members: dict


@dataclass
class Register:
    """The checker compares the site with it. Players and clubs go by their ids.

    Attributes:
        barred: For some players, ``banned`` or ``deleted``.
        removed_results: The tables that the host has taken off the boards.
    """

    names: dict = field(default_factory=dict)
    looks: dict = field(default_factory=dict)
    barred: dict = field(default_factory=dict)
    removed_results: set = field(default_factory=set)
    clubs: dict = field(default_factory=dict)

    @property
    def present(self):
        return [player for player in self.names if player not in self.barred]

    @property
    def deleted(self):
        return {player for player, how in self.barred.items() if how == "deleted"}

    def shown_as(self, player):
        return NOBODY if player in self.barred else self.names[player]

    def bar(self, player, how):
        self.barred[player] = how
        for club in self.clubs.values():
            club.members.pop(player, None)

    def as_it_stands(self):
        return copy.deepcopy(self)
