"""The checker's rules for names, and for what is left of players who were deleted or removed."""

import re

from samedeal.store.rooms.races import race_fields
from tests.faults.api import get, refusal_of
from tests.faults.journal import Finding
from tests.support.dump import dump

# Others' results and news may keep a deleted player's id, though never their name. So may lists
# that soon expire, and a sign-in code that a crash left behind, which signs nobody in.
_MAY_KEEP_AN_ID = re.compile(
    r"}:(race|room|league|challenge|takers|playing|code)\b|:(finishes|streak):"
)


def misnamed(rows, register, where):
    """Rows that have a `player`. A bot is not in the register."""
    for row in rows:
        player, name = row["player"]["id"], row["player"]["name"]
        if player in register.names and name != register.shown_as(player):
            yield Finding("names", f"{where} has {name!r} for {register.shown_as(player)!r}")
        look = None if player in register.barred else register.looks.get(player)
        if row.get("look", look) != look:
            yield Finding("names", f"{where} has the look {row['look']} for {look}")


async def races_served(site, snapshot, register):
    """Someone who is barred keeps their place, without a name or a table."""
    findings = []
    for race in snapshot.races:
        rows = (await get(site, None, f"/races/{race.id}"))["standings"]
        figures = ("table", "rank", "status", "progress", "time_ms")
        served = {row["player"]["id"]: tuple(map(row.get, figures)) for row in rows}
        counted = {
            t.player: (
                None if t.player in register.barred else t.id,
                *(race.places[t.player], t.status, t.progress, t.time_ms),
            )
            for t in race.tables
        }
        if served != counted:
            findings.append(Finding("races served", f"{race.name} has {served}, not {counted}"))
        findings += misnamed(rows, register, f"race {race.name}")
    return findings


def removed_by_hosts(snapshot, journal):
    """A visitor never gives up their last race, so if they resigned it they were removed in it."""
    for race in snapshot.races:
        resigned = (table.player for table in race.tables if table.status == "resigned")
        removed = {p for p in resigned if (race.room, race.number, p) in journal.removed_from}
        if race.removed != removed:
            yield Finding("as arranged", f"{race.name} has {race.removed} removed, not {removed}")


async def barred_are_gone(site, store, journal, register):
    findings = []
    for player in register.barred:
        if not await refusal_of(get(site, journal.tokens[player], "/me")):
            findings.append(Finding("signed out", f"{player} is still let in"))
    tables = [t.id for t in journal.deleted_tables.values() if t.player in register.deleted]
    for node in await store.primaries() if register.deleted else ():
        for key, value in (await dump(node.client)).items():
            if key.endswith(tuple(tables)):
                findings.append(Finding("deleted", f"{key} is still there"))
            findings += _traces(key, value, journal, register.deleted)
    return findings


def _traces(key, value, journal, deleted):
    if ":career:" in key and value.keys() == {"barred", "revision"}:
        return
    text = f"{key} {race_fields(value) if '}:race:' in key else value}"
    for player in deleted:
        traces = [*journal.names_held[player], *([] if _MAY_KEEP_AN_ID.search(key) else [player])]
        if found := [trace for trace in traces if trace in text]:
            yield Finding("deleted", f"{key} still has {found}")
