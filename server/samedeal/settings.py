"""What a host can change. docs/hosting.md explains each."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network

from samedeal.engine.games import GAMES


@dataclass(frozen=True, slots=True)
class Intervals:
    """How often a worker does its own housekeeping. No flag sets these.

    Attributes:
        heartbeat_s: Between looks at which sockets have gone quiet.
        room_check_s: Between checks of a room, in case news of it was lost.
        room_read_s: The least between two reads of a room, so that a burst of news shares one.
    """

    heartbeat_s: float = 1
    room_check_s: float = 4
    room_read_s: float = 0.05


@dataclass(frozen=True, slots=True)
class Settings:
    games: tuple[str, ...] = tuple(GAMES)
    time_zone: str = "UTC"
    invite_only: bool = False
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    webhook_hosts: tuple[str, ...] = ()
    blocklist: tuple[str, ...] = field(default=(), repr=False)
    metrics_token: str | None = field(default=None, repr=False)
    max_frame_bytes: int = 4096
    max_name_length: int = 24
    max_room_size: int = 50
    max_watchers: int = 20
    max_club_size: int = 500
    max_moves: int = 20_000
    rate_limits: bool = True
    taps_per_second: int = 40
    tap_burst: int = 200
    connections_per_address: int = 1000
    requests_per_minute: int = 12_000
    players_per_minute: int = 300
    games_per_minute: int = 1200
    rooms_per_minute: int = 300
    clubs_per_minute: int = 200
    reviews_per_minute: int = 50
    guesses_per_minute: int = 60
    hello_s: float = 10
    countdown_s: float = 3
    sprint_grace_s: float = 120
    host_away_s: float = 120
    quick_wait_s: float = 8
    pool_size: int = 32
    solvers: int = 2
    keep_days: int = 30
    intervals: Intervals = field(default_factory=Intervals)

    @property
    def keep_ms(self) -> int:
        return self.keep_days * 86_400_000
