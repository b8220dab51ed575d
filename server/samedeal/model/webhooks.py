"""A club's webhook, as stored."""

from typing import Literal

from msgspec import Struct

Service = Literal["slack", "discord", "mattermost"]


class Webhook(Struct, frozen=True):
    """Whoever has the `url` can post to the chat, so it is never shown or logged.

    Posts are written in `language`, link to `site` if it has a public address, and are made only
    for days that close after `since_ms`.
    """

    url: str
    service: Service
    language: str
    site: str | None
    since_ms: int

    def __repr__(self) -> str:
        return f"Webhook({self.service})"


class Delivery(Struct, frozen=True, omit_defaults=True):
    """How one try went.

    Attributes:
        failure: None if it arrived. Otherwise ``refused`` (with the `status`), ``redirected``,
            ``unreachable``, ``no_answer`` or ``not_allowed``.
        day: Whose results it had. None for a test.
        again: Whether it will be tried again.
    """

    at_ms: int
    failure: str | None = None
    status: int | None = None
    day: str | None = None
    again: bool = False


class WebhookState(Struct, frozen=True):
    """What a club's owner sees. The site allows the `hosts`, and `host` is the one that is set."""

    hosts: tuple[str, ...]
    host: str | None = None
    service: Service | None = None
    last_sent: Delivery | None = None
    last_failure: Delivery | None = None
