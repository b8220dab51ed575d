"""Reading a board, for everyone or for one club."""

import asyncio
from collections.abc import Mapping, Sequence

from msgspec.structs import asdict, replace

from samedeal.engine.games import GAMES
from samedeal.model.players import Appearance
from samedeal.model.results import Ranked
from samedeal.play.clubs.service import Clubs
from samedeal.play.days import ONE_DAY, Days, read_day
from samedeal.play.deals.choosing import checked_game
from samedeal.play.players.identity import Caller
from samedeal.play.players.names import NOBODY, distinct_labels
from samedeal.play.results.board_scores import DAILY, KINDS, STREAK
from samedeal.play.tables.spoilers import Source, Spoilers
from samedeal.store import Store
from samedeal.words import refusal
from samedeal_protocol import Code
from samedeal_protocol.messages import Player
from samedeal_protocol.resources import BoardPage, Leaderboard, Row

_LONGEST_PAGE = 500


def as_rows(ranked: Sequence[Ranked], players: Mapping[str, Appearance]) -> tuple[Row, ...]:
    """Namesakes are numbered in the order of `players`, which must not depend on their ranks."""
    names = {player: shown.name for player, shown in players.items()}
    labels = distinct_labels(names)
    return tuple(
        Row(
            rank,
            Player(player, names.get(player, NOBODY)),
            labels.get(player, NOBODY),
            **asdict(mark),
            look=players[player].look if player in players else None,
        )
        for rank, player, mark in ranked
    )


class Leaderboards:
    def __init__(self, store: Store, clubs: Clubs, spoilers: Spoilers, days: Days) -> None:
        self._store = store
        self._clubs = clubs
        self._spoilers = spoilers
        self._days = days

    async def read(
        self, caller: Caller | None, board: str, game: str, asked: BoardPage
    ) -> Leaderboard:
        """Raises `Refused` for a bad board, game or day, or a club that is not the caller's."""
        if (kind := KINDS.get(board)) is None:
            raise refusal(Code.NOT_FOUND, "no_such_board", choices=", ".join(KINDS))
        game, today = checked_game(game), self._days.at(await self._store.link.now_ms())
        day = read_day(asked.day, today)
        if kind is STREAK:
            day = today
        club = None if asked.club is None else await self._clubs.as_member(caller, asked.club)
        page = await self._store.boards.page(
            game,
            kind.board(day),
            range(asked.offset, asked.offset + min(asked.limit, _LONGEST_PAGE)),
            caller.id if caller else None,
            club.members if club else None,
        )
        ranked = [*page.rows, *page.around]
        # All of a club's members, so that a label is the same here as in the list of them.
        players = club.members if club else sorted(row.player for row in ranked)
        rows = as_rows(ranked, await self._store.players.appearances(players))
        if kind is DAILY:
            sources = [await self._spoilers.open_day(caller, game, day)] * len(rows)
        else:
            sources = await asyncio.gather(*(self._open_source(caller, row) for row in rows))
        rows = tuple(
            replace(row, secret_until_ms=source.closes_ms) if source else row
            for row, source in zip(rows, sources, strict=True)
        )
        span = kind.span(day)
        return Leaderboard(
            board=board,
            game=game,
            goal=GAMES[game].goal,
            day=str(day),
            first_day=str(span[0]) if span else None,
            last_day=str(span[-1]) if span else None,
            club=asked.club,
            total=page.total,
            offset=asked.offset,
            entries=rows[: len(page.rows)],
            around=rows[len(page.rows) :],
            around_offset=page.around_offset,
        )

    async def busiest_game(self, caller: Caller, club_id: str) -> str | None:
        """The game that most of a club has played lately, or None if it has no result at all."""
        club = await self._clubs.as_member(caller, club_id)
        members, games = club.members, self._clubs.games_played_by(club)
        today = self._days.at(await self._store.link.now_ms())
        latest_first = [
            (DAILY, today),
            (DAILY, today - ONE_DAY),
            (KINDS["month"], today),
            (KINDS["fastest"], today),
        ]
        for kind, day in latest_first:
            board, page = kind.board(day), self._store.boards.page
            pages = await asyncio.gather(*(page(g, board, range(1), None, members) for g in games))
            totals = dict(zip(games, (each.total for each in pages), strict=True))
            if any(totals.values()):
                return max(totals, key=totals.__getitem__)
        return None

    async def _open_source(self, caller: Caller | None, row: Row) -> Source | None:
        spec = await self._store.tables.spec(row.table or "")
        return await self._spoilers.open_source(caller, spec) if spec else None
