"""Who is connected. Workers say so only when asked, so that it costs nothing otherwise."""

import asyncio
import contextlib
import secrets

from samedeal.model.live import News, RollCall
from samedeal.play.players.token_watch import TokenWatch
from samedeal.store import Store, keys
from samedeal.store.redis.errors import StoreUnavailable

_WAIT_S = 3
_POLL_S = 0.02


class Roll:
    def __init__(self, store: Store, token_watch: TokenWatch) -> None:
        self._store = store
        self._token_watch = token_watch
        self._worker = secrets.token_hex(6)
        self._answering: set[asyncio.Task[None]] = set()

    async def call(self) -> list[list[str]]:
        """The players of each worker that answers."""
        roll_call, status = secrets.token_hex(6), self._store.status
        expected = await status.listeners()
        await self._store.news.publish(RollCall(roll_call))
        for _ in range(int(_WAIT_S / _POLL_S)):
            if len(answers := await status.answers(roll_call)) >= expected:
                break
            await asyncio.sleep(_POLL_S)
        return answers

    def hear(self, news: News) -> None:
        if isinstance(news, RollCall):
            task = asyncio.create_task(self._answer(news.id))
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)

    def may_have_missed_news(self) -> None:
        """Whoever called the roll has stopped waiting."""

    async def _answer(self, roll_call: str) -> None:
        # A connection is watched from its hello, which may have named anything.
        players = list(filter(keys.is_id, self._token_watch.players()))
        with contextlib.suppress(StoreUnavailable):
            await self._store.status.answer(roll_call, self._worker, players)
