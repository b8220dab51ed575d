"""A club's webhook: what its owner can do with it, and the one post of each day."""

import asyncio
from datetime import date

from samedeal.chat.sending import host_of, send
from samedeal.chat.shapes import Post, shaped
from samedeal.model.clubs import StoredClub
from samedeal.model.webhooks import Delivery, Service, Webhook, WebhookState
from samedeal.play.clubs.service import Clubs
from samedeal.play.days import Days
from samedeal.play.leaderboards.service import as_rows
from samedeal.play.players.identity import Caller
from samedeal.play.results.board_scores import DAILY
from samedeal.play.results.counting import Counting
from samedeal.play.webhooks.wording import MOST_ROWS, results_post, trial_post
from samedeal.settings import Settings
from samedeal.store import Store
from samedeal.words import refusal
from samedeal_protocol import Code

_MINUTES_BETWEEN_TRIES = (1, 5, 30, 120)
# After a long outage, older days are no news any more.
_POSTED_WITHIN_MS = 3 * 86_400_000


class Webhooks:
    """The owner's methods raise `Refused` if they cannot do as asked."""

    def __init__(
        self, store: Store, clubs: Clubs, counting: Counting, days: Days, settings: Settings
    ) -> None:
        self._store = store
        self._clubs = clubs
        self._counting = counting
        self._days = days
        self._hosts = settings.webhook_hosts

    async def read(self, caller: Caller, club_id: str) -> WebhookState:
        club = await self._clubs.as_owner(caller, club_id)
        if (hook := await self._store.webhooks.read(club.id)) is None:
            return WebhookState(self._hosts)
        deliveries = await self._store.webhooks.deliveries(club.id)
        return WebhookState(self._hosts, host_of(hook.url), hook.service, *deliveries)

    async def set(
        self,
        caller: Caller,
        club_id: str,
        url: str,
        service: Service,
        language: str,
        site: str | None,
    ) -> WebhookState:
        club, url = await self._clubs.as_owner(caller, club_id), url.strip()
        if not self._hosts:
            raise refusal(Code.FORBIDDEN, "webhooks_off")
        if (host := host_of(url)) is None:
            raise refusal(Code.BAD_REQUEST, "bad_webhook")
        if host not in self._hosts:
            raise refusal(Code.FORBIDDEN, "webhook_host", hosts=", ".join(self._hosts))
        now_ms = await self._store.link.now_ms()
        await self._store.webhooks.set(club.id, Webhook(url, service, language, site, now_ms))
        # Everyone may have played already.
        for day in self._days.open_at(now_ms):
            await self.note_result(club, day)
        return await self.read(caller, club_id)

    async def remove(self, caller: Caller, club_id: str) -> WebhookState:
        await self._store.webhooks.delete((await self._clubs.as_owner(caller, club_id)).id)
        return WebhookState(self._hosts)

    async def test(self, caller: Caller, club_id: str) -> WebhookState:
        club = await self._clubs.as_owner(caller, club_id)
        if (hook := await self._store.webhooks.read(club.id)) is None:
            raise refusal(Code.NOT_FOUND, "no_webhook")
        failure = await send(hook.url, shaped(hook.service, trial_post(club, hook)), self._hosts)
        delivery = Delivery(await self._store.link.now_ms(), *(failure or ())[:2])
        await self._store.webhooks.note(club.id, hook, delivery)
        return await self.read(caller, club_id)

    async def note_result(self, club: StoredClub, day: date) -> None:
        hook, closes_ms = await self._store.webhooks.read(club.id), self._days.closes_ms(day)
        if hook and hook.since_ms < closes_ms:
            await self._store.pending.schedule("post", f"{club.id}:{day}:0", closes_ms)

    async def post_day(self, subject: str) -> None:
        """Each try is claimed before it is made, so a crash can lose a post but not repeat one."""
        club_id, day_name, tries = subject.split(":")
        day, store = date.fromisoformat(day_name), self._store
        club, hook = await asyncio.gather(store.clubs.read(club_id), store.webhooks.read(club_id))
        stale_ms = self._days.closes_ms(day) + _POSTED_WITHIN_MS
        if club is None or hook is None or await store.link.now_ms() >= stale_ms:
            return
        if not await self._counting.is_final(day):
            await store.pending.again_soon("post", subject)
            return
        post = await self._results(club, hook, day)
        if post and await store.webhooks.claim(club.id, f"{day}:{tries}", _POSTED_WITHIN_MS):
            await self._try(club, hook, post, day, int(tries))

    async def _try(
        self, club: StoredClub, hook: Webhook, post: Post, day: date, tries: int
    ) -> None:
        failure = await send(hook.url, shaped(hook.service, post), self._hosts)
        now_ms = await self._store.link.now_ms()
        again = bool(failure and failure.passing) and tries < len(_MINUTES_BETWEEN_TRIES)
        if again:
            due_ms = now_ms + _MINUTES_BETWEEN_TRIES[tries] * 60_000
            await self._store.pending.schedule("post", f"{club.id}:{day}:{tries + 1}", due_ms)
        kind, status = failure[:2] if failure else (None, None)
        await self._store.webhooks.note(
            club.id, hook, Delivery(now_ms, kind, status, str(day), again)
        )

    async def _results(self, club: StoredClub, hook: Webhook, day: date) -> Post | None:
        """None if no member played."""
        games, board = self._clubs.games_played_by(club), DAILY.board(day)
        pages = await asyncio.gather(
            *(
                self._store.boards.page(g, board, range(MOST_ROWS), None, club.members)
                for g in games
            )
        )
        if not any(page.total for page in pages):
            return None
        people = await self._store.players.appearances(club.members)
        boards = {
            game: (page.total, as_rows(page.rows, people))
            for game, page in zip(games, pages, strict=True)
            if page.total
        }
        return results_post(club, hook, day, boards)
