"""Every Redis key, and the ids that go into them.

Keys that one script touches share one of 64 hash tags, so they share a node in a cluster.
An id begins with its tag; a room's tag comes from its code, and a ledger's from its game.
No key holds a user's text.
"""

import re
import zlib

TAGS = tuple(f"{number:02x}" for number in range(64))

_PREFIX = "samedeal"
_ID = re.compile(r"[0-3][0-9a-f]{23}")

FORMAT = f"{_PREFIX}:format"
# redis/_prelude.lua names this channel too.
NEWS = f"{_PREFIX}:news"


def make_id(tag: str, entropy: bytes) -> str:
    return tag + entropy[:11].hex()


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def tag_of_id(identifier: str) -> str:
    return identifier[:2]


def tag_of_name(name: str) -> str:
    return TAGS[zlib.crc32(name.encode()) % len(TAGS)]


def player(player_id: str) -> str:
    return _by_id("player", player_id)


def references(player_id: str) -> str:
    return _by_id("belongings", player_id)


def memberships(player_id: str) -> str:
    return _by_id("memberships", player_id)


def own_challenges(player_id: str) -> str:
    return _by_id("challenges", player_id)


def takers(player_id: str) -> str:
    return _by_id("takers", player_id)


def seen(player_id: str) -> str:
    return _by_id("seen", player_id)


def sign_in_code(code_hash: str) -> str:
    return _key(tag_of_name(code_hash), "code", code_hash)


def table(table_id: str) -> str:
    return _by_id("table", table_id)


def log(table_id: str) -> str:
    return _by_id("log", table_id)


def review(table_id: str) -> str:
    return _by_id("review", table_id)


def club(club_id: str) -> str:
    return _by_id("club", club_id)


def league(club_id: str) -> str:
    return _by_id("league", club_id)


def webhook(club_id: str) -> str:
    return _by_id("webhook", club_id)


def post(club_id: str, attempt: str) -> str:
    return _key(tag_of_id(club_id), "post", club_id, attempt)


def challenge(challenge_id: str) -> str:
    return _by_id("challenge", challenge_id)


def standings(challenge_id: str) -> str:
    return _by_id("standings", challenge_id)


def room(code: str) -> str:
    return _key(tag_of_name(code), "room", code)


def race(code: str, race_id: str) -> str:
    """`race_id` is empty before a room's first race."""
    return _key(tag_of_name(code), "race", race_id)


def race_by_id(race_id: str) -> str:
    """The same key, as a race's id begins with its room's tag."""
    return _by_id("race", race_id)


def series(series_id: str) -> str:
    return _by_id("series", series_id)


def quick_room(game: str) -> str:
    return _key(tag_of_name(game), "quick", game)


def quick_seat(player_id: str, game: str) -> str:
    return _key(tag_of_id(player_id), "quick", game, player_id)


def pool(game: str, difficulty: str) -> str:
    return _key(TAGS[0], "pool", game, difficulty)


def daily_seeds(game: str) -> str:
    return _key(tag_of_name(game), "daily", game)


def ledger(game: str, kind: str, name: str) -> str:
    """A game's ledger is its careers and boards. They share a tag, for scripts' sake."""
    return _key(tag_of_name(game), "ledger", game, kind, name)


def site(name: str) -> str:
    """Something of which the whole site has one."""
    return _key(TAGS[0], name)


def worker(worker_id: str) -> str:
    return _key(tag_of_name(worker_id), "worker", worker_id)


def probe(tag: str) -> str:
    """A key for writes that only test whether Redis accepts them."""
    return _key(tag, "probe")


def deadlines(tag: str) -> str:
    return _key(tag, "deadlines")


def pending(tag: str) -> str:
    return _key(tag, "pending")


def around_race(code: str, race_id: str) -> list[str]:
    """The four keys that rooms/_race.lua works on."""
    tag = tag_of_name(code)
    return [pending(tag), room(code), race(code, race_id), deadlines(tag)]


def pattern(kind: str) -> str:
    """Matches every key of one kind."""
    return _key("??", kind, "*")


def name_in(key: str) -> str:
    """The id that a key ends with."""
    return key.rpartition(":")[2]


def _by_id(kind: str, identifier: str) -> str:
    return _key(tag_of_id(identifier), kind, identifier)


def _key(tag: str, *parts: str) -> str:
    return ":".join((_PREFIX, f"{{{tag}}}", *parts))


DIRECTORY = site("directory")
ALL_PACKED = site("packed")
# Every finished deletion adds one to it, until the private Redis has rewritten its file.
ERASED = site("erased")
