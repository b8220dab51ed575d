"""How a token travels over HTTP, and the other cookies."""

from aiohttp import hdrs, web

COOKIE = "samedeal"

_INVITE_COOKIE = "samedeal_invite"
_LANGUAGE_COOKIE = "samedeal_language"
_TICKET_COOKIE = "samedeal_ticket"
_INVITE_AGE_S = 7 * 86_400
# The longest that browsers keep a cookie. Each page load renews it.
_COOKIE_AGE_S = 400 * 86_400


def cookie_token(request: web.Request) -> str | None:
    return request.cookies.get(COOKIE)


def invite_cookie(request: web.Request) -> str | None:
    return request.cookies.get(_INVITE_COOKIE)


def ticket_cookie(request: web.Request) -> str | None:
    return request.cookies.get(_TICKET_COOKIE)


def bearer_token(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def set_cookie(request: web.Request, response: web.Response, token: str) -> None:
    _set(response, COOKIE, token, _COOKIE_AGE_S, _page_is_secure(request))
    if ticket_cookie(request):
        response.del_cookie(_TICKET_COOKIE)


def set_ticket_cookie(request: web.Request, response: web.Response, ticket: str) -> None:
    """A visitor's tabs share it, so all of them make the same player."""
    _set(response, _TICKET_COOKIE, ticket, None, _page_is_secure(request))


def set_invite_cookie(request: web.Request, response: web.Response, invite: str) -> None:
    # This request comes from whichever page held the link, which says nothing about ours.
    value = "".join(filter(str.isalnum, invite))
    _set(response, _INVITE_COOKIE, value, _INVITE_AGE_S, came_by_https(request))


def language_cookie(request: web.Request) -> str:
    return request.cookies.get(_LANGUAGE_COOKIE, "")


def set_language_cookie(request: web.Request, response: web.Response, language: str) -> None:
    """Set here, because Safari keeps a cookie that a script sets for only a week."""
    _set(response, _LANGUAGE_COOKIE, language, _COOKIE_AGE_S, _page_is_secure(request))


def clear_cookie(response: web.Response) -> None:
    response.del_cookie(COOKIE)
    response.del_cookie(_TICKET_COOKIE)


def came_by_https(request: web.Request) -> bool:
    """The header needs no trusted proxy: a visitor who fakes it only loses their own cookie."""
    return request.secure or request.headers.get(hdrs.X_FORWARDED_PROTO) == "https"


def _page_is_secure(request: web.Request) -> bool:
    """For a request by our own page, whose address tells even if a proxy does not."""
    pages = (request.headers.get(header, "") for header in (hdrs.ORIGIN, hdrs.REFERER))
    return came_by_https(request) or any(page.startswith("https:") for page in pages)


def _set(response: web.Response, name: str, value: str, age_s: int | None, secure: bool) -> None:
    # Browsers drop a Secure cookie on a plain-HTTP address, as on a LAN.
    response.set_cookie(name, value, max_age=age_s, httponly=True, samesite="Lax", secure=secure)
