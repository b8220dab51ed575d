"""``samedeal serve``: its flags."""

import dataclasses
import zoneinfo
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any

import typer

from samedeal.cli.failure import fail
from samedeal.cli.flags import (
    DataDir,
    NoDownload,
    PublicUrl,
    RedisUrl,
    data_folder,
    flag,
    read_origin,
)
from samedeal.engine.games import FAMILIES, GAMES
from samedeal.settings import Settings

_DEFAULT = Settings()
_LIMITS = "Limits and timings"


def _per_address(name: str, meaning: str) -> Any:  # noqa: ANN401
    return flag(name, meaning, "Limits for one address, on each worker", min=1)


def serve(
    flags: typer.Context,
    host: Annotated[
        str | None, flag("host", "The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, flag("port", "0 picks a free one.", min=0, max=65535)] = 8080,
    lan: Annotated[bool, flag("lan", "Let phones on this network join.")] = False,
    public_url: PublicUrl = None,
    trusted_proxies: Annotated[
        str, flag("trusted-proxies", "Addresses or blocks whose X-Forwarded-For is believed.")
    ] = "",
    time_zone: Annotated[
        str, flag("time-zone", "Whose midnight brings the new daily, such as Europe/Rome.")
    ] = _DEFAULT.time_zone,
    games: Annotated[
        str, flag("games", f"Offer only these: any of {', '.join(FAMILIES)}, or a variant's id.")
    ] = "",
    invite_only: Annotated[bool, flag("invite-only", "Admit only those with a link.")] = False,
    blocklist: Annotated[
        Path | None, flag("blocklist", "A file of words that names may not have, one to a line.")
    ] = None,
    webhook_hosts: Annotated[
        str, flag("webhook-hosts", "Where clubs may post their results, such as hooks.slack.com.")
    ] = "",
    metrics_token: Annotated[
        str | None, flag("metrics-token", "Serve /metrics to whoever sends this bearer token.")
    ] = None,
    data_dir: DataDir = None,
    backup_dir: Annotated[
        Path | None, flag("backup-dir", "Save a backup here each day, and keep the last seven.")
    ] = None,
    redis_url: RedisUrl = None,
    confirm_replicas: Annotated[
        int, flag("confirm-replicas", "Redis replicas that must hold a move first.", min=0, max=16)
    ] = 0,
    no_download: NoDownload = False,
    workers: Annotated[int, flag("workers", "Server processes.", min=1, max=256)] = 1,
    solvers: Annotated[
        int, flag("solvers", "Each worker's processes for solving.", min=1, max=64)
    ] = _DEFAULT.solvers,
    pool_size: Annotated[
        int, flag("pool-size", "Easy deals kept ready for each game.", min=0, max=100_000)
    ] = _DEFAULT.pool_size,
    no_rate_limits: Annotated[
        bool, flag("no-rate-limits", "Turn off the limits on speed.", _LIMITS)
    ] = False,
    taps_per_second: Annotated[
        int, flag("taps-per-second", "For each connection.", _LIMITS, min=1)
    ] = _DEFAULT.taps_per_second,
    tap_burst: Annotated[
        int, flag("tap-burst", "Taps that may come at once.", _LIMITS, min=1)
    ] = _DEFAULT.tap_burst,
    connections_per_address: Annotated[
        int, _per_address("connections-per-address", "Open sockets.")
    ] = _DEFAULT.connections_per_address,
    requests_per_minute: Annotated[
        int, _per_address("requests-per-minute", "HTTP requests and hellos.")
    ] = _DEFAULT.requests_per_minute,
    players_per_minute: Annotated[
        int, _per_address("players-per-minute", "New players.")
    ] = _DEFAULT.players_per_minute,
    games_per_minute: Annotated[
        int, _per_address("games-per-minute", "New games.")
    ] = _DEFAULT.games_per_minute,
    rooms_per_minute: Annotated[
        int, _per_address("rooms-per-minute", "New rooms.")
    ] = _DEFAULT.rooms_per_minute,
    clubs_per_minute: Annotated[
        int, _per_address("clubs-per-minute", "New clubs and challenges.")
    ] = _DEFAULT.clubs_per_minute,
    reviews_per_minute: Annotated[
        int, _per_address("reviews-per-minute", "Reviews and exports.")
    ] = _DEFAULT.reviews_per_minute,
    guesses_per_minute: Annotated[
        int, _per_address("guesses-per-minute", "Wrong codes and links.")
    ] = _DEFAULT.guesses_per_minute,
    max_frame_bytes: Annotated[
        int, flag("max-frame-bytes", "The largest frame or request body.", _LIMITS, min=1024)
    ] = _DEFAULT.max_frame_bytes,
    max_name_length: Annotated[
        int, flag("max-name-length", "In visible characters.", _LIMITS, min=1)
    ] = _DEFAULT.max_name_length,
    max_room_size: Annotated[
        int, flag("max-room-size", "Players in one room.", _LIMITS, min=1)
    ] = _DEFAULT.max_room_size,
    max_watchers: Annotated[
        int, flag("max-watchers", "Big screens and other watchers of one room.", _LIMITS, min=0)
    ] = _DEFAULT.max_watchers,
    max_club_size: Annotated[
        int, flag("max-club-size", "Players in one club or challenge.", _LIMITS, min=1, max=5000)
    ] = _DEFAULT.max_club_size,
    max_moves: Annotated[
        int, flag("max-moves", "Moves at one table.", _LIMITS, min=1)
    ] = _DEFAULT.max_moves,
    hello_s: Annotated[
        float, flag("hello-s", "For a new socket to say hello.", _LIMITS, min=0.1, max=600)
    ] = _DEFAULT.hello_s,
    countdown_s: Annotated[
        float, flag("countdown-s", "From Start to the deal.", _LIMITS, min=0, max=60)
    ] = _DEFAULT.countdown_s,
    sprint_grace_s: Annotated[
        float, flag("sprint-grace-s", "Left after a Sprint's first win.", _LIMITS, min=1, max=3600)
    ] = _DEFAULT.sprint_grace_s,
    host_away_s: Annotated[
        float, flag("host-away-s", "Before a host's role passes on.", _LIMITS, min=1, max=86_400)
    ] = _DEFAULT.host_away_s,
    quick_wait_s: Annotated[
        float, flag("quick-wait-s", "For others to join a quick race.", _LIMITS, min=0, max=600)
    ] = _DEFAULT.quick_wait_s,
    keep_days: Annotated[
        int, flag("keep-days", "Before what is idle expires.", _LIMITS, min=2, max=36_500)
    ] = _DEFAULT.keep_days,
) -> None:
    """Serve the site. Ctrl-C stops it; games are kept."""
    # The file commands should not wait for aiohttp and Redis to be imported.
    from samedeal.cli.serving.hosting import Hosting, host_site
    from samedeal.cli.serving.word_list import read_word_list

    _check_catalogues()
    # Most flags are settings of the same name.
    given: dict[str, Any] = flags.params | {
        "blocklist": read_word_list(blocklist.expanduser()) if blocklist else (),
        "games": _games(games),
        "intervals": _DEFAULT.intervals,
        "rate_limits": not no_rate_limits,
        "time_zone": _time_zone(time_zone),
        "trusted_proxies": _networks(trusted_proxies),
        "webhook_hosts": _webhook_hosts(webhook_hosts),
    }
    settings = Settings(**{field.name: given[field.name] for field in dataclasses.fields(Settings)})
    hosting = Hosting(
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        lan=lan,
        public_url=read_origin(public_url) if public_url else None,
        data_dir=data_folder(data_dir),
        redis_url=redis_url,
        confirm_replicas=confirm_replicas,
        download=not no_download,
        workers=workers,
        backup_dir=backup_dir.expanduser() if backup_dir else None,
    )
    host_site(hosting, settings)


def _check_catalogues() -> None:
    """Hosts correct and add translations."""
    from samedeal.words import LANGUAGES, sections

    try:
        for language in LANGUAGES:
            sections(language)
    except ValueError as error:
        fail(str(error))


def _games(listed: str) -> tuple[str, ...]:
    """The ids in their usual order. A game's name stands for all its variants."""
    ids = {name: [game.id for game in games] for name, games in FAMILIES.items()}
    ids |= {game: [game] for game in GAMES}
    names = listed.lower().replace(",", " ").split() or list(GAMES)
    if unknown := [name for name in names if name not in ids]:
        fail(f"There is no game {unknown[0]!r}. Choose from {', '.join(sorted(ids))}.", exit_code=2)
    return tuple(game for game in GAMES if any(game in ids[name] for name in names))


def _time_zone(name: str) -> str:
    known = {zone.lower(): zone for zone in zoneinfo.available_timezones()}
    if (zone := known.get(name.strip().lower())) is None:
        fail(f"There is no time zone {name!r}. Give one such as Europe/Rome.", exit_code=2)
    return zone


def _webhook_hosts(listed: str) -> tuple[str, ...]:
    from samedeal.chat.sending import host_of

    names = listed.replace(",", " ").split()
    hosts = [host_of(name if "://" in name else f"https://{name}") or "*" for name in names]
    if any("*" in host for host in hosts):
        fail("--webhook-hosts should look like hooks.slack.com,chat.example.org:8065.", exit_code=2)
    return tuple(dict.fromkeys(hosts))


def _networks(listed: str) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(each, strict=False) for each in listed.replace(",", " ").split())
    except ValueError:
        fail("--trusted-proxies should look like 127.0.0.1,10.0.0.0/8.", exit_code=2)
