"""One line of what is new for a player."""

from msgspec import Struct


class Item(Struct, frozen=True):
    """It is shown until the player has seen its `id`, and again if more happens after that.

    Attributes:
        kind: ``room`` (a club's is open), ``challenge`` (others have played the player's),
            ``beaten`` (club members have passed their time in today's daily) or ``streak``.
        subject: The room's code, the challenge's id, or the game.
        name: The club's, or that of the latest of the people that it is about.
        count: How many people it is about, or the days of the streak.
    """

    kind: str
    subject: str
    game: str
    at_ms: int
    name: str = ""
    count: int = 0

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.subject}"
