"""A player's statistics, history, news, challenges and reports. Only our own client uses these."""

from typing import Annotated, Literal

import msgspec

from samedeal.model.news import Item
from samedeal.model.statistics import Comparison, Figures
from samedeal.play.accounts.profiles import History
from samedeal.play.challenges.listing import ChallengeList
from samedeal.play.players.identity import Caller
from samedeal.web.rest.endpoint import Call, Endpoints

_PAGE = 20

endpoints = Endpoints()


class _Paging(msgspec.Struct, frozen=True):
    offset: Annotated[int, msgspec.Meta(ge=0, le=1_000_000_000)] = 0

    @property
    def rows(self) -> range:
        return range(self.offset, self.offset + _PAGE)


class _Reporting(msgspec.Struct, frozen=True):
    player: str


class _Seen(msgspec.Struct, frozen=True):
    kind: Literal["room", "challenge", "beaten", "streak"]
    subject: Annotated[str, msgspec.Meta(pattern=r"^[0-9A-Za-z-]{1,24}\Z")]


@endpoints.on("GET", "/site/statistics/{game}", waits=True)
async def read_statistics(call: Call, caller: Caller, game: str) -> Figures:
    return await call.play.statistics.read(caller, game)


@endpoints.on("GET", "/site/comparison/{table}", waits=True)
async def compare_win(call: Call, caller: Caller, table: str) -> dict[str, Comparison | None]:
    return {"comparison": await call.play.statistics.compare(caller, table)}


@endpoints.on("GET", "/site/history/{game}")
async def read_history(call: Call, caller: Caller, game: str, query: _Paging) -> History:
    return await call.play.profiles.history(caller, game, query.rows)


@endpoints.on("GET", "/site/challenges")
async def list_challenges(call: Call, caller: Caller, query: _Paging) -> ChallengeList:
    return await call.play.challenge_lists.read(caller, query.rows)


@endpoints.on("GET", "/site/news")
async def read_news(call: Call, caller: Caller) -> list[Item]:
    return await call.play.news.of(caller)


@endpoints.on("POST", "/site/seen", 204)
async def note_seen(call: Call, caller: Caller, body: _Seen) -> None:
    await call.play.news.note_seen(caller, body.kind, body.subject)


@endpoints.on("POST", "/site/report", 204)
async def report_player(call: Call, caller: Caller, body: _Reporting) -> None:
    call.context.limits.reports.spend(call.visitor)
    await call.play.reports.add(caller, body.player)
