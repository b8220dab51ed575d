"""The loopback chat that the clubs post to, which is sometimes busy and sometimes cuts off."""

import re
from datetime import date
from typing import NamedTuple

from tests.support.clubs import Chat

BUSY = 503
_ANSWERS = (200, 200, 200, BUSY, BUSY, "cut")


class Post(NamedTuple):
    """`at_s` is by Redis's clock."""

    club: str
    day: date
    text: str
    at_s: int
    answer: int | str


class FickleChat(Chat):
    def open(self, journal, clock, dice):
        self._journal, self._clock, self._dice = journal, clock, dice

    def url_of(self, club):
        return f"{self.url}?club={club}"

    async def _receive(self, request):
        text = (await request.json())["text"]
        day = date.fromisoformat(re.search(r"\d{4}-\d\d-\d\d", text)[0])
        at_s, _ = await self._clock.redis.time()
        answer = self._dice.choice(_ANSWERS)
        self._journal.posts.append(Post(request.query["club"], day, text, at_s, answer))
        self.answers.append(answer)
        return await super()._receive(request)
