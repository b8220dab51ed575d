"""The checker's rule for challenges: their standings are recounted from the tables."""

from collections import defaultdict

from tests.faults.api import get
from tests.faults.check_people import misnamed
from tests.faults.journal import Finding
from tests.faults.snapshot import ranked

_FIGURES = ("status", "progress", "progress_ms", "time_ms", "hints", "undos")


async def challenges_add_up(site, snapshot, register, challenges):
    findings, attempts = [], defaultdict(list)
    for table in snapshot.tables.values():
        attempts[table.deal.get("challenge")].append(table)
    raced = {table.id: race.tables for race in snapshot.races for table in race.tables}
    for challenge, (source_id, takers) in challenges.items():
        source = snapshot.tables[source_id]
        rivals = [t for t in raced.get(source_id, ()) if t.player in takers and t.turned_up]
        tables = [source, *rivals, *attempts[challenge]]
        if sorted(table.player for table in tables) != sorted({source.player, *takers}):
            findings.append(Finding("challenges", f"{challenge} has not one table for each player"))
        if len({(tuple(table.deal["deck"]), table.hint_cost_ms) for table in tables}) > 1:
            findings.append(Finding("challenges", f"{challenge} has several deals or hint costs"))
        rows = (await get(site, None, f"/challenges/{challenge}"))["standings"]
        served = [(row["rank"], row["player"]["id"], *map(row.get, _FIGURES)) for row in rows]
        if served != (counted := _standings(tables, register)):
            findings.append(Finding("challenges", f"{challenge} has {served}, not {counted}"))
        findings += misnamed(rows, register, f"challenge {challenge}")
    return findings


def _standings(tables, register):
    ended = [
        table
        for table in tables
        if table.ended_ms
        and table.player not in register.barred
        and table.id not in register.removed_results
    ]
    places = zip(ranked([table.merit for table in ended]), ended, strict=True)
    return sorted((rank, t.player, *(getattr(t, name) for name in _FIGURES)) for rank, t in places)
