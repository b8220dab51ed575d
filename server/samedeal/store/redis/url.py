"""Reading a Redis URL: where Redis is, and how to sign in to it.

redis-py reads each host and the options. The outline is checked here, as redis-py has no form for
several hosts, and would take part of a mistyped password for a host, which then gets logged.
"""

import re
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode

from redis.asyncio.connection import parse_url

from samedeal.store.redis.errors import StoreUnusable
from samedeal.store.redis.login import Login
from samedeal.store.redis.tls import TLS_OPTIONS, tls_context

_URL = re.compile(
    r"(?:(?P<unix>unix)|(?:redis|valkey)(?P<tls>s)?(?:\+(?P<topology>sentinel|cluster))?)://"
    r"(?:(?P<user>[^:/?#]*)(?::(?P<password>[^/?#]*))?@)?"
    r"(?P<hosts>[^/?#@]*)(?P<path>/[^?#]*)?(?:\?(?P<query>[^#]*))?"
)
_HOST = re.compile(r"([\w-]{1,63}(\.[\w-]{1,63})*\.?|\[[\da-fA-F:.]+\])(:\d{1,5})?", re.ASCII)
_OPTIONS = ("db", "username", "password", "sentinel_username", "sentinel_password")
_FORMS = (
    "The Redis URL should look like redis://:PASSWORD@HOST:6379/0, rediss://..., unix:///PATH, "
    "redis+sentinel://HOST,HOST/NAME or redis+cluster://HOST,HOST, with any / ? # or % in the "
    "password percent-encoded."
)


class Node(NamedTuple):
    """With no port, `host` is the path of a unix socket."""

    host: str
    port: int | None = None

    def __str__(self) -> str:
        return self.host if self.port is None else f"{self.host}:{self.port}"


class Location(NamedTuple):
    """With a `service`, the seeds are Sentinels that know a primary by that name."""

    seeds: tuple[Node, ...]
    login: Login
    service: str | None
    sentinel_login: Login


def read_url(url: str) -> Location:
    """Raises `StoreUnusable`, which never repeats any part of the URL."""
    try:
        return _read(url.strip())
    except ValueError:
        raise StoreUnusable(_FORMS) from None


def _read(url: str) -> Location:
    if not (url.isprintable() and (parts := _URL.fullmatch(url))):
        raise ValueError
    path, service = unquote(parts["path"] or ""), None
    if parts["unix"]:
        seeds, database = [Node(path)], ""
        if parts["hosts"] or not path or "\0" in path:
            raise ValueError
    else:
        port = 26379 if parts["topology"] == "sentinel" else 6379
        seeds = [_node(host, port) for host in (parts["hosts"] or "localhost").split(",")]
        database = path.strip("/")
        if parts["topology"] == "sentinel":
            service, _, database = database.partition("/")
    # A plus would otherwise become a space, even in a password.
    query = dict(parse_qsl((parts["query"] or "").replace("+", "%2B"), keep_blank_values=True))
    options = _options(query, secure=bool(parts["tls"]))
    database = query.get("db", database or "0")
    if service == "" or not database.isdecimal() or (len(seeds) > 1 and not parts["topology"]):
        raise ValueError

    tls = tls_context(options) if parts["tls"] else None
    login = Login(tls, _credentials(parts, options), int(database), primary_only=bool(service))
    sentinel = _as_user(options.get("sentinel_username"), options.get("sentinel_password"))
    return Location(tuple(seeds), login, service, Login(tls, sentinel))


def _options(given: dict[str, str], *, secure: bool) -> dict[str, Any]:
    if not given.keys() <= {*_OPTIONS, *(TLS_OPTIONS if secure else ())}:
        raise StoreUnusable(
            f"The Redis URL has an unknown option. It takes {', '.join(_OPTIONS)}, "
            f"and with rediss also {', '.join(TLS_OPTIONS)}."
        )
    try:
        return dict(parse_url(f"redis://?{urlencode(given)}"))
    except ValueError as error:
        # It names the option, and not its value.
        raise StoreUnusable(f"The Redis URL cannot be used. {error}") from None


def _node(text: str, usual_port: int) -> Node:
    if not _HOST.fullmatch(text):
        raise ValueError
    found = parse_url(f"redis://{text}")
    return Node(found["host"], found.get("port") or usual_port)


def _credentials(parts: re.Match[str], options: dict[str, Any]) -> tuple[tuple[str, ...], ...]:
    word = unquote(parts["user"] or "")
    password = unquote(parts["password"] or "") or options.get("password")
    if word and parts["password"] is None and not password:
        # One word is a password to redis-cli, and to redis-py a user who has none. The password
        # goes first, as Redis logs the name of a user whom it refuses.
        return (options["username"], word) if "username" in options else (word,), (word, "")
    return _as_user(word or options.get("username"), password)


def _as_user(user: str | None, password: str | None) -> tuple[tuple[str, ...], ...]:
    return ((user or "default", password or ""),) if user or password else ()
