"""A post as each service's incoming webhook takes it, with no way for a name to mention or mark up.

Slack gets plain-text blocks, and Discord and Mattermost a code block, in which neither formats or
links anything. Mattermost also looks for no mention there, not even of a first name.
"""

from typing import Any

from msgspec import Struct

from samedeal.model.webhooks import Service

# Discord allows 2,000 UTF-16 units, and the others more. The rest is for the link and the fences.
MOST_UNITS = 1700

# What could end a code block or start a mention, even inside one, becomes a look-alike.
_DEFUSED = str.maketrans("`@<>&", "\u02cb\uff20\uff1c\uff1e\uff06")
_DISCORD_NO_PREVIEWS = 1 << 2


class Post(Struct, frozen=True):
    """Only `body` may hold players' text. `summary` is what a notification shows."""

    summary: str
    body: str
    link: str | None


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def shaped(service: Service, post: Post) -> dict[str, Any]:
    body = post.body.translate(_DEFUSED)
    if service == "slack":
        texts: list[dict[str, Any]] = [{"type": "plain_text", "text": body, "emoji": False}]
        texts += [{"type": "mrkdwn", "text": f"<{post.link}>"}] if post.link else []
        blocks = [{"type": "section", "text": text} for text in texts]
        return {"text": post.summary, "blocks": blocks, "unfurl_links": False}
    text = f"```\n{body}\n```\n{post.link or ''}".rstrip()
    if service == "discord":
        return {"content": text, "allowed_mentions": {"parse": []}, "flags": _DISCORD_NO_PREVIEWS}
    return {"text": text}
