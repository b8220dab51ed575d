"""How the site stands, for its host."""

from collections.abc import Sequence
from typing import NamedTuple

from samedeal.model.pending import Pending
from samedeal.model.rooms import StoredRoom


class Memory(NamedTuple):
    """In bytes."""

    used: int
    limit: int | None


class Status(NamedTuple):
    """`online` has the names of those with a socket open, and `pending` is oldest first."""

    now_ms: int
    workers: int
    online: Sequence[str]
    rooms: Sequence[StoredRoom]
    games_today: int
    memory: Memory
    pending: Sequence[Pending]
    all_packed: bool
    reports: int
