"""A player, as stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct

from samedeal_protocol.messages import Look

Bar = Literal["banned", "erased"]


Reference = Literal["table", "room"]


CodeKind = Literal["link", "rescue", "recovery"]


# Someone can have any number of unfinished games. What is asked for often looks at only so many
# of their latest games and rooms.
LATEST_REFERENCES = 200


class Appearance(NamedTuple):
    """How a player is shown to others."""

    name: str
    look: Look | None = None


@dataclass(frozen=True, slots=True)
class StoredPlayer:
    """`barred` is ``banned``, or ``erased`` while the rest of their data is being deleted.

    `codes` holds each kind of sign-in code's hash, and when it expires (0 for never).
    """

    id: str
    name: str
    salt: str
    created_ms: int
    barred: str | None
    token_hashes: frozenset[str]
    codes: Mapping[str, tuple[str, int]]
    look: Look | None = None
    name_locked: bool = False


class Report(Struct, frozen=True):
    """`name` is as it was when last reported, and `by` has the first reporters' ids."""

    name: str
    by: tuple[str, ...]
    at_ms: int
