"""Tells the features that are about other people of a game that has ended."""

from datetime import date

from samedeal.play.clubs.service import Clubs
from samedeal.play.leagues.service import Leagues
from samedeal.play.news.service import News
from samedeal.play.webhooks.service import Webhooks
from samedeal.store import Store


class Company:
    """One subscriber for them all, since most games concern none and need be read only once."""

    def __init__(
        self, store: Store, clubs: Clubs, news: News, leagues: Leagues, webhooks: Webhooks
    ) -> None:
        self._store = store
        self._clubs = clubs
        self._news = news
        self._leagues = leagues
        self._webhooks = webhooks

    async def follow_table(self, table_id: str) -> None:
        game = await self._store.tables.current_summary(table_id)
        if game is None or game.ended_ms is None or game.void:
            return
        await self._news.note_result(game)
        spec = game.spec
        if spec.kind == "daily" and spec.day:
            day = date.fromisoformat(spec.day)
            for club in await self._clubs.joined_by(spec.player):
                await self._leagues.note_result(club, spec.game, day)
                await self._webhooks.note_result(club, day)
