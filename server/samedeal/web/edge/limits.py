"""What one address may do. Each worker counts for itself."""

from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from samedeal.settings import Settings
from samedeal.turns import Turns
from samedeal.web.edge.token_bucket import AddressAction, BucketPerAddress, TokenBucket
from samedeal.words import refusal
from samedeal_protocol import Code, Refused

_REPLAYS_PER_REVIEW = 5
_WEBHOOK_TESTS_PER_MINUTE = 10
_REPORTS_PER_MINUTE = 30
# Reading so many moves costs as much as a replay, and so does exporting so many games.
_MOVES_PER_REPLAY = 250
_GAMES_PER_REPLAY = 40
# Enough to keep Redis busy, and few enough that others' taps get their turn in between.
_REQUESTS_AT_ONCE = 4


class Limits:
    def __init__(self, settings: Settings) -> None:
        def per_minute(action: AddressAction, rate: int) -> BucketPerAddress:
            return BucketPerAddress(action, rate if settings.rate_limits else None)

        self.requests = per_minute("requests", settings.requests_per_minute)
        self.players = per_minute("players", settings.players_per_minute)
        self.games = per_minute("games", settings.games_per_minute)
        self.rooms = per_minute("rooms", settings.rooms_per_minute)
        self.clubs = per_minute("clubs", settings.clubs_per_minute)
        self.reviews = per_minute("reviews", settings.reviews_per_minute)
        self.replays = per_minute("replays", settings.reviews_per_minute * _REPLAYS_PER_REVIEW)
        self.webhook_tests = per_minute("webhook_tests", _WEBHOOK_TESTS_PER_MINUTE)
        self.reports = per_minute("reports", _REPORTS_PER_MINUTE)
        # Counted separately, so that a dead room link cannot lock an office out of its clubs.
        self._room_codes = per_minute("room_guesses", settings.guesses_per_minute)
        self._secrets = per_minute("secret_guesses", settings.guesses_per_minute)
        self._most_connections = settings.connections_per_address if settings.rate_limits else None
        self._connections: Counter[str] = Counter()
        self.turns = Turns(_REQUESTS_AT_ONCE)

    def spend_on_reading(self, address: str, moves: int = 0, games: int = 0) -> None:
        """A game of a usual length, or a short history, costs nothing more than its request."""
        self.replays.spend(address, moves // _MOVES_PER_REPLAY + games // _GAMES_PER_REPLAY)

    def guess(self, address: str) -> AbstractContextManager[None]:
        """Around the use of a room's code, or of what may be one."""
        return _guess(self._room_codes.of(address))

    def guess_secret(self, address: str) -> AbstractContextManager[None]:
        """Around the use of a sign-in code, or of a club's or a challenge's link."""
        return _guess(self._secrets.of(address))

    def out_of_guesses(self, address: str) -> bool:
        try:
            with self.guess(address):
                return False
        except Refused:
            return True

    @contextmanager
    def connection(self, address: str) -> Iterator[None]:
        if (most := self._most_connections) and self._connections[address] >= most:
            raise refusal(Code.RATE_LIMITED, "too_many_connections", most=most)
        self._connections[address] += 1
        try:
            yield
        finally:
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]


@contextmanager
def _guess(bucket: TokenBucket | None) -> Iterator[None]:
    """Only wrong guesses count, but past the limit none is tried."""
    if bucket:
        bucket.check()
    try:
        yield
    except Refused as error:
        if bucket and error.code == Code.NOT_FOUND:
            bucket.charge()
        raise
