"""The players whose names others have reported to the host."""

import msgspec

from samedeal.model.players import Report
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import paired

MOST_REPORTED = 1000
MOST_REPORTERS = 20
_REPORTS = keys.site("reports")


class ReportStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def add(self, player_id: str, name: str, by: str) -> bool:
        """False if the list is full."""
        added = await self._link.run(
            "report_add",
            [_REPORTS],
            player=player_id,
            name=name,
            by=by,
            most_players=MOST_REPORTED,
            most_reporters=MOST_REPORTERS,
        )
        return bool(added)

    async def read(self) -> dict[str, Report]:
        found = paired(await self._link.call("HGETALL", _REPORTS))
        return {player: msgspec.json.decode(each, type=Report) for player, each in found.items()}

    async def dismiss(self, *player_ids: str) -> None:
        if player_ids:
            await self._link.call("HDEL", _REPORTS, *player_ids)
