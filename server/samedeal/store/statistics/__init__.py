"""The outcome of each game in a career. It is a cache, filled from the tables when it is read."""

from collections.abc import Mapping

import msgspec

from samedeal.model.statistics import Outcome
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import as_json, paired

_OUTCOME = msgspec.json.Decoder(Outcome)


class OutcomeStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def read(self, game: str, player_id: str) -> dict[str, Outcome]:
        """By table."""
        found = await self._link.call("HGETALL", keys.ledger(game, "outcomes", player_id))
        return {table: _OUTCOME.decode(outcome) for table, outcome in paired(found).items()}

    async def add(self, game: str, player_id: str, outcomes: Mapping[str, Outcome]) -> None:
        await self._link.run(
            "outcomes_add",
            [keys.ledger(game, kind, player_id) for kind in ("history", "outcomes")],
            outcomes={table: as_json(outcome) for table, outcome in outcomes.items()},
        )
