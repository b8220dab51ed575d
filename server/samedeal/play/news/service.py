"""Each item is true only for a while, is shown until it has been seen, and is never pushed."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import date

from samedeal.model.clubs import StoredClub
from samedeal.model.news import Item
from samedeal.model.ranking import BEYOND_ANY_TIME
from samedeal.model.tables import Summary
from samedeal.play.clubs.service import Clubs
from samedeal.play.days import Days
from samedeal.play.players.identity import Caller
from samedeal.play.results.board_scores import DAILY, STREAK
from samedeal.play.rooms.club_rooms import ClubRooms
from samedeal.play.rooms.roster import member
from samedeal.settings import Settings
from samedeal.store import Store

# Someone who plays every morning should never hear of their streak.
_STREAK_NEWS_FOR_MS = 12 * 3_600_000
_SHORTEST_STREAK = 2


class News:
    def __init__(
        self, store: Store, clubs: Clubs, club_rooms: ClubRooms, days: Days, settings: Settings
    ) -> None:
        self._store = store
        self._clubs = clubs
        self._club_rooms = club_rooms
        self._days = days
        self._games = settings.games

    async def of(self, caller: Caller) -> list[Item]:
        """Open rooms first, as people are waiting there, and then the latest."""
        now_ms, clubs, seen, takers = await asyncio.gather(
            self._store.link.now_ms(),
            self._clubs.joined_by(caller.id),
            self._store.inbox.seen(caller.id),
            self._store.inbox.takers(caller.id),
        )
        today = self._days.at(now_ms)
        found = await asyncio.gather(
            *(self._room(caller, club) for club in clubs),
            *(self._challenge(each, played, seen) for each, played in takers.items()),
            *(self._daily(caller, game, clubs, today, seen) for game in self._games),
        )
        due = (item for item in found if item and seen.get(item.id, 0) < item.at_ms <= now_ms)
        return sorted(due, key=lambda item: (item.kind != "room", -item.at_ms, -item.count))

    async def note_seen(self, caller: Caller, kind: str, subject: str) -> None:
        await self._store.inbox.note_seen(caller.id, f"{kind}:{subject}")

    async def note_result(self, game: Summary) -> None:
        spec, inbox = game.spec, self._store.inbox
        if spec.kind == "daily" and spec.day and game.status == "won":
            day = date.fromisoformat(spec.day)
            await inbox.note_finish(spec.game, day, spec.player, game.ended_ms or 0)
        if challenge := await self._store.challenges.spec(spec.challenge or ""):
            await inbox.note_taker(
                challenge.player, spec.challenge or "", spec.player, game.ended_ms or 0
            )

    async def _room(self, caller: Caller, club: StoredClub) -> Item | None:
        """For those who are in it, Home lists the room as under way."""
        room = await self._club_rooms.open_to(caller, club)
        if room is None or club.room is None or member(room, caller.id):
            return None
        people = sum(not person.bot for person in room.roster.members)
        return Item(
            "room", room.code, room.roster.plan.game, club.room.opened_ms, club.name, people
        )

    async def _challenge(
        self, challenge_id: str, played: Mapping[str, int], seen: Mapping[str, int]
    ) -> Item | None:
        since_ms = seen.get(f"challenge:{challenge_id}", 0)
        if max(played.values()) <= since_ms:
            return None
        if (spec := await self._store.challenges.spec(challenge_id)) is None:
            return None
        return await self._about("challenge", challenge_id, spec.game, played, since_ms)

    async def _daily(
        self,
        caller: Caller,
        game: str,
        clubs: Sequence[StoredClub],
        today: date,
        seen: Mapping[str, int],
    ) -> Item | None:
        """Before the daily is played its streak may be at stake, and afterwards its time."""
        boards = self._store.boards
        own = (await boards.scores(game, DAILY.board(today), [caller.id])).get(caller.id)
        if own is None:
            return await self._streak(caller, game, today)
        if own >= BEYOND_ANY_TIME:
            return None
        mates = list({player for club in clubs for player in club.members})
        scores = await boards.scores(game, DAILY.board(today), mates)
        if not (faster := [player for player, score in scores.items() if score < own]):
            return None
        finishes = await self._store.inbox.finishes(game, today, [caller.id, *faster])
        if (own_ms := finishes.pop(caller.id, None)) is None:
            return None
        since_ms = max(own_ms, seen.get(f"beaten:{game}", 0))
        return await self._about("beaten", game, game, finishes, since_ms)

    async def _streak(self, caller: Caller, game: str, today: date) -> Item | None:
        scores = await self._store.boards.scores(game, STREAK.board(today), [caller.id])
        if (days := -scores.get(caller.id, 0)) < _SHORTEST_STREAK:
            return None
        from_ms = self._days.ends_ms(today) - _STREAK_NEWS_FOR_MS
        return Item("streak", game, game, from_ms, count=days)

    async def _about(
        self, kind: str, subject: str, game: str, instants: Mapping[str, int], since_ms: int
    ) -> Item | None:
        """About those who did something after `since_ms`, and are still on the site."""
        recent = [player for player, at_ms in instants.items() if at_ms > since_ms]
        if not (names := await self._store.players.names(recent)):
            return None
        latest = max(names, key=instants.__getitem__)
        return Item(kind, subject, game, instants[latest], names[latest], len(names))
