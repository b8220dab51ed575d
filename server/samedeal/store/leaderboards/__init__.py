"""Leaderboards: a sorted set of players, the lowest score first, and a hash of what rows show."""

from collections.abc import Collection, Mapping, Sequence

import msgspec

from samedeal.model.results import BoardScore, Mark, Page, Ranked, Tally
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import as_row


class BoardStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def place(
        self,
        game: str,
        player_id: str,
        revision: int,
        board_scores: Mapping[str, BoardScore | None],
    ) -> bool:
        """Sets or removes a player's row on each board, if their career is still at `revision`."""
        rows = [
            {"score": each.score, "mark": as_row(each.mark), "keep_ms": each.keep_ms or 0}
            if each
            else {}
            for each in board_scores.values()
        ]
        done = await self._link.run(
            "board_place",
            [
                keys.ledger(game, "career", player_id),
                *(key for board in board_scores for key in _keys(game, board)),
            ],
            player=player_id,
            revision=revision,
            rows=rows,
        )
        return bool(done)

    async def page(
        self,
        game: str,
        board: str,
        rows: range,
        player_id: str | None,
        members: Collection[str] | None,
    ) -> Page:
        """Some rows, and those around a player. With `members`, as if there were nobody else."""
        total, page, around, around_offset = await self._link.run(
            "board_read",
            _keys(game, board),
            first=rows.start,
            last=rows.stop - 1,
            player=player_id,
            members=members,
        )
        return Page(total, _ranked(page), _ranked(around), around_offset)

    async def scores(self, game: str, board: str, players: Sequence[str]) -> dict[str, int]:
        """Those of the players who are on a board."""
        key = keys.ledger(game, "board", board)
        found = await self._link.call("ZMSCORE", key, *players) if players else []
        return {each: int(float(at)) for each, at in zip(players, found, strict=True) if at}

    async def tally(
        self, game: str, board: str, player_id: str | None, scores: Sequence[int]
    ) -> Tally:
        total, rank, below = await self._link.run(
            "board_tally", _keys(game, board), player=player_id, scores=scores
        )
        return Tally(total, rank or None, below)


def _keys(game: str, board: str) -> list[str]:
    return [keys.ledger(game, "board", board), keys.ledger(game, "marks", board)]


def _ranked(rows: Sequence[tuple[int, str, str]]) -> list[Ranked]:
    return [Ranked(rank, who, msgspec.json.decode(mark, type=Mark)) for rank, who, mark in rows]
