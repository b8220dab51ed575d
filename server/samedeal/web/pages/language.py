"""Which of the site's languages a request is answered in."""

import re

from aiohttp import hdrs, web

from samedeal.web.edge.credentials import language_cookie
from samedeal.words import ENGLISH, LANGUAGES

_WISH = re.compile(r"([a-z]+(?:-\w+)*)\s*(?:;\s*q=([01](?:\.\d*)?))?", re.ASCII)
_BY_TAG = {language.lower(): language for language in LANGUAGES}


def language_of(request: web.Request) -> str:
    """The player's choice, or else the browser's favourite among those that the site has."""
    wishes = _WISH.findall(request.headers.get(hdrs.ACCEPT_LANGUAGE, "").lower())
    weighed = [(float(weight or 1), tag) for tag, weight in wishes]
    liked = [tag for weight, tag in sorted(weighed, key=lambda wish: -wish[0]) if weight]
    return next(filter(None, map(_offered, [language_cookie(request), *liked])), ENGLISH)


def preview_language(request: web.Request) -> str:
    """A chat's crawler has no language, so a shared link names that of whoever shared it."""
    return _offered(request.query.get("lang", "")) or language_of(request)


def _offered(tag: str) -> str | None:
    return _BY_TAG.get(tag.lower()) or _BY_TAG.get(tag.lower().partition("-")[0])
