"""A club, as stored."""

from msgspec import Struct

from samedeal.model.leagues import DEFAULT_BEST_DAYS


class ClubRoom(Struct, frozen=True):
    code: str
    opened_ms: int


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
    league_days: int = DEFAULT_BEST_DAYS
    room: ClubRoom | None = None
