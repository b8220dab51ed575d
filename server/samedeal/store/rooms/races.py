"""A race's stored fields: reading them, and packing them into one value once it has closed."""

from collections.abc import Mapping

import msgspec

from samedeal.model.ranking import Result
from samedeal.model.rooms import Lineup, Race
from samedeal.store.redis.replies import under
from samedeal.store.tables.packed import as_bytes, deflated, inflated

# Scripts need these only while the race is open.
_SPENT = {"playing", "grace_ms", "seen_ms", "head_starts", "least_won_with_ms"}


def packed_race(fields: Mapping[str, str]) -> bytes:
    kept = {name: value for name, value in fields.items() if name not in _SPENT}
    return deflated(msgspec.msgpack.encode(kept))


def race_fields(stored: Mapping[str, str]) -> Mapping[str, str]:
    """As they were before any packing."""
    if "packed" not in stored:
        return stored
    return msgspec.msgpack.decode(inflated(as_bytes(stored["packed"])), type=dict[str, str])


def decode_race(stored: Mapping[str, str]) -> Race:
    race = race_fields(stored)
    return Race(
        lineup=msgspec.json.decode(race["lineup"], type=Lineup),
        phase=race["phase"],
        starts_ms=int(race["starts_ms"]),
        ends_ms=int(race["ends_ms"]),
        cue_ms=int(race["cue_ms"]) if "cue_ms" in race else None,
        closed_ms=int(race["closed_ms"]) if "closed_ms" in race else None,
        results={
            player: msgspec.json.decode(result, type=Result)
            for player, result in under("result:", race).items()
        },
        ending=race.get("ending"),
    )
