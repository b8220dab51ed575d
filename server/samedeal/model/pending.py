"""Background work that is waiting to be done."""

from typing import NamedTuple


class Pending(NamedTuple):
    """An event or, with a `subscriber`, that subscriber's own copy of it.

    Attributes:
        kind: ``table`` (it ended), ``race`` (it closed), ``player`` (banned, let back in, erased
            or renamed by the host) or ``name`` (a player changed theirs, or their look).
        subject: An id. For a race it is ``CODE:ID``.
        tag: The hash tag of the list that it is on.
    """

    due_ms: int
    kind: str
    subject: str
    tag: str
    subscriber: str = ""
