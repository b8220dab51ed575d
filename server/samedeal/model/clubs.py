"""A club, as stored."""

from msgspec import Struct


class StoredClub(Struct, frozen=True):
    """`members` are in order of joining. The `removed` cannot come back by the present `secret`.

    With no `games`, it plays all that the site offers, including any added later.
    """

    id: str
    name: str
    owner: str
    secret: str
    members: tuple[str, ...]
    removed: tuple[str, ...] = ()
    revision: int = 1
    games: tuple[str, ...] = ()
