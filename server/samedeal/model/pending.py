"""Background work that is waiting to be done."""

from typing import NamedTuple


class Pending(NamedTuple):
    """An event or, with a `subscriber`, that subscriber's own copy of it.

    Attributes:
        kind: ``table`` (it ended), ``race`` (it closed), ``player`` (banned, let back in, erased
            or renamed by the host), ``name`` (a player changed theirs, or their look), ``orphan``
            (a table outlived its player), ``month`` (a league's is over) or ``post`` (a
            club's webhook is due).
        subject: An id. For a race it is ``CODE:ID``, for a month ``CLUB:GAME:MONTH``, and for a
            post ``CLUB:DAY:TRIES``.
        tag: The hash tag of the list that it is on.
    """

    due_ms: int
    kind: str
    subject: str
    tag: str
    subscriber: str = ""
