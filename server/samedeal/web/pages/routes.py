"""The page and its files."""

import contextlib
import html
from string import Template
from urllib.parse import quote, unquote

import regex
from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from samedeal.store.redis.errors import StoreUnavailable
from samedeal.web.assets import Asset
from samedeal.web.context import Context
from samedeal.web.edge.credentials import came_by_https, set_invite_cookie
from samedeal.web.pages.language import language_of, preview_language
from samedeal.web.pages.previews import TITLES
from samedeal.words import in_language
from samedeal_protocol import Refused

_PAGES = (
    "/",
    "/{page:clubs|me|link|challenges}",
    "/{page:t|rules|replay|daily|calendar|boards|club|race|series|statistics}/{name}",
)
# By an address's first segment, the screens that draw cards, whose code Home does without.
_CARD_SCREENS = {"t": "open-table.js", "r": "room/room.js", "replay": "replay/replay.js"}
# Every other screen also needs the later styles and words.
_FIRST_SCREENS = ("", "t", "rules")
_LATER = (
    '<link rel="preload" href="{0}/later.css" as="style">'
    '<link rel="preload" href="{0}/i18n/later/{1}.json" as="fetch" crossorigin>'
)
_FOR_EVER = "public, max-age=31536000, immutable"
_CLOSING_PUNCTUATION = regex.compile(r"(?V1)(?r)[[\p{P}>\s]--[/]]+$")


class Pages:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._assets = context.assets
        self._page = Template(self._assets.files["index.html"].plain.decode())
        self._preloads = self._links_to("main.js")
        self._preloads_at = {
            segment: self._links_to("main.js", module) for segment, module in _CARD_SCREENS.items()
        }

    def routes(self) -> list[web.RouteDef]:
        return [
            *(web.get(path, self._home) for path in _PAGES),
            web.get("/{kind:r|join|c}/{code}{slash:/?}", self._invitation),
            web.get("/{kind:r}/{code}/tv{slash:/?}", self._invitation),
            web.get("/static/{version}/{name:.+}", self._file),
        ]

    @web.middleware
    async def page_when_lost(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A person who opens a wrong address gets the site, which says so, rather than JSON."""
        try:
            return await handler(request)
        except web.HTTPNotFound:
            if "text/html" not in request.headers.get(hdrs.ACCEPT, ""):
                raise
        page = self._render(request, None)
        page.set_status(404)
        return page

    async def _home(self, request: web.Request) -> web.Response:
        if whole := _without_punctuation(request):
            return whole
        page, invite = self._render(request, None), request.query.get("invite", "")
        if await self._invites(request, invite):
            set_invite_cookie(request, page, invite)
        return page

    async def _invitation(self, request: web.Request) -> web.Response:
        if whole := _without_punctuation(request):
            return whole
        context, kind, code = self._context, request.match_info["kind"], request.match_info["code"]
        guess = context.limits.guess if kind == "r" else context.limits.guess_secret
        try:
            with guess(context.proxies.visitor(request)):
                title = await TITLES[kind](context.play, preview_language(request), code)
        except (Refused, StoreUnavailable):
            # The page itself says what is wrong, and can try again.
            return self._render(request, None)
        invited = await self._invites(request, code)
        # A link that admits nobody, as a locked room's, must not name its host to a stranger.
        if context.play.settings.invite_only and not invited and not await self._is_player(request):
            title = None
        page = self._render(request, title)
        if invited:
            set_invite_cookie(request, page, code)
        return page

    async def _invites(self, request: web.Request, invite: str) -> bool:
        """Whether it admits to an invite-only site. A cookie then keeps it for the visitor."""
        if invite and self._context.play.settings.invite_only:
            with contextlib.suppress(Refused, StoreUnavailable):
                return await self._context.admits(request, invite)
        return False

    async def _is_player(self, request: web.Request) -> bool:
        with contextlib.suppress(Refused, StoreUnavailable):
            return await self._context.player_if_any(request) is not None
        return False

    async def _file(self, request: web.Request) -> web.Response:
        ours = f"/static/{request.match_info['version']}" == self._assets.prefix
        if not ours or not (file := self._assets.files.get(request.match_info["name"])):
            raise web.HTTPNotFound
        return file.response(request, _FOR_EVER)

    def _links_to(self, *modules: str) -> str:
        """Without these the browser would find the modules one round trip at a time."""
        names = dict.fromkeys(name for each in modules for name in self._assets.imported_by(each))
        prefix = self._assets.prefix
        return "\n".join(f'<link rel="modulepreload" href="{prefix}/{name}">' for name in names)

    def _render(self, request: web.Request, title: str | None) -> web.Response:
        scheme = "https" if came_by_https(request) else "http"
        origin = self._context.address.public or f"{scheme}://{request.host}"
        language, shared_in = language_of(request), preview_language(request)
        words = {
            "title": title or in_language(shared_in, "page.title"),
            "description": in_language(shared_in, "page.description"),
            "preview": in_language(shared_in, "page.preview"),
            "no_script": in_language(language, "page.no_script"),
            "too_old": in_language(language, "page.too_old"),
            "notices": in_language(language, "page.notices"),
        }
        prefix, segment = self._assets.prefix, request.path[1:].partition("/")[0]
        page = self._page.substitute(
            {name: html.escape(text) for name, text in words.items()},
            language=language,
            origin=html.escape(origin),
            assets=prefix,
            preloads=self._preloads_at.get(segment, self._preloads),
            later="" if segment in _FIRST_SCREENS else _LATER.format(prefix, language),
        )
        response = Asset.of(".html", page.encode(errors="replace")).response(request, "no-cache")
        response.headers[hdrs.CONTENT_LANGUAGE] = language
        response.headers[hdrs.VARY] += ", Accept-Language, Cookie"
        return response


def _without_punctuation(request: web.Request) -> web.Response | None:
    """Chats take the full stop or bracket after a link for part of it. No address ends in one."""
    address = unquote(request.raw_path)
    if (stray := _CLOSING_PUNCTUATION.search(address)) is None:
        return None
    location = quote(address[: stray.start()], safe="/?&=+", errors="replace")
    return web.Response(status=302, headers={hdrs.LOCATION: location})
