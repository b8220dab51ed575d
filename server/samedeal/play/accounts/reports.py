"""Players' reports of each other's names. Only the host reads them."""

from typing import NamedTuple

from samedeal.model.players import Report
from samedeal.play.players.identity import Caller
from samedeal.store import Store, keys
from samedeal.words import refusal
from samedeal_protocol import Code


class Reported(NamedTuple):
    """`name` is the player's present one, and `reporters` has those still on the site."""

    player: str
    name: str
    report: Report
    reporters: list[str]


class Reports:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def add(self, caller: Caller, player_id: str) -> None:
        """It counts once for each reporter, and the player is not told. Raises `Refused`."""
        players = self._store.players
        if player_id == caller.id:
            raise refusal(Code.BAD_REQUEST, "cannot_report_self")
        if not (keys.is_id(player_id) and (found := await players.names([player_id]))):
            raise refusal(Code.NOT_FOUND, "no_such_player")
        if not await self._store.reports.add(player_id, found[player_id], caller.id):
            raise refusal(Code.RATE_LIMITED, "too_many_reports")

    async def read(self) -> list[Reported]:
        """The most reported first, and of those the latest."""
        reports = await self._store.reports.read()
        everyone = (each for player, report in reports.items() for each in (player, *report.by))
        names = await self._store.players.names(everyone)
        found = (
            Reported(
                player, names.get(player, ""), report, [names[p] for p in report.by if p in names]
            )
            for player, report in reports.items()
        )
        return sorted(found, key=lambda each: (-len(each.report.by), -each.report.at_ms))

    async def dismiss(self, *player_ids: str) -> None:
        await self._store.reports.dismiss(*player_ids)
