"""Which keys a backup copies, and which must be copied at the same instant."""

from typing import NamedTuple

PREFIX = "samedeal:{"

# A restored pool would deal again the secret seeds that were played after the backup.
_LEFT_OUT = {
    *("directory", "erased", "metrics", "packed", "playing", "pool", "probe", "quick", "review"),
    *("roll", "today", "turn", "worker"),
}
# What a server writes before anyone has played.
_FURNITURE = _LEFT_OUT | {"daily", "days", "facts"}


class Group(NamedTuple):
    """Keys that are copied as they were at one instant. The ledger's groups sort first."""

    after_ledger: bool
    tag: str


def group_of(key: str) -> Group | None:
    """None for a key that backups leave out."""
    tag, kind = _tag_and_kind(key)
    return None if kind in _LEFT_OUT else Group(not kind.startswith("ledger"), tag)


def is_players_data(key: str) -> bool:
    return _tag_and_kind(key)[1] not in _FURNITURE


def _tag_and_kind(key: str) -> tuple[str, str]:
    tag, _, rest = key.removeprefix(PREFIX).partition("}:")
    return tag, rest.partition(":")[0]
