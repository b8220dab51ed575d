"""A race's stored fields: reading them, and packing them into one value once it has closed."""

from collections.abc import Mapping

import msgspec

from samedeal.model.ranking import Result
from samedeal.model.rooms import Lineup, Race
from samedeal.store.redis.replies import under
from samedeal.store.tables.packed import deflated, inflated, packed_in

# Scripts need these only while the race is open.
_SPENT = {"playing", "grace_ms", "seen_ms", "head_starts", "least_won_with_ms"}
# What most races have in common, which halves a small one. It is part of the stored format, and
# never changes.
_USUAL = (
    b'"series":"","round":"head_start_ms":"erased":true,"look":{"colour":"emblem":"","bot":"regular"'
    b'"projected":true,"playing","resigned"'
    b"\xa6ending\xa8finished\xa5phase\xa7results\xa9starts_ms\xad1\xa7ends_ms\xad1\xa9closed_ms\xad1"
    b'\xa6lineup{"id":"","number":1,"game":"","seed_hash":"","seats":[{"person":{"id":"","name":"'
    b'","label":"","colour":},"table":""},{"person":{"id":""}]}\xbfresult:{"status":"won","hints":0,'
    b'"undos":0,"time_ms":,"progress":,"progress_ms":'
)


def packed_race(fields: Mapping[str, str]) -> bytes:
    kept = {name: value for name, value in fields.items() if name not in _SPENT}
    return deflated(msgspec.msgpack.encode(kept), _USUAL)


def race_fields(stored: Mapping[str, str]) -> Mapping[str, str]:
    """As they were before any packing."""
    if not (packed := packed_in(stored)):
        return stored
    return msgspec.msgpack.decode(inflated(packed, _USUAL), type=dict[str, str])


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
