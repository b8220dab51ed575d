"""A player, as stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from samedeal_protocol.messages import Look

Bar = Literal["banned", "erased"]


Reference = Literal["table", "room"]


CodeKind = Literal["link", "rescue", "recovery"]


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
