"""The checker's rule for packing: a game reads the same as it did before it was packed."""

from tests.faults.api import get
from tests.faults.journal import Finding
from tests.faults.snapshot import read_table
from tests.support.polling import pause

_LOOK_EVERY_S = 0.1


async def copy_before_packing(store, journal):
    """Runs during play, and catches most tables in the second between their end and packing."""
    looked_at = 0
    while True:
        await pause(_LOOK_EVERY_S)
        mirrors, looked_at = journal.tables_seen[looked_at:], len(journal.tables_seen)
        for table_id in {mirror.table for mirror in mirrors if mirror.status != "playing"}:
            table = await read_table(store, table_id)
            if table and table.ended_ms and not table.packed:
                journal.before_packing[table_id] = table
                journal.occasions["games read before packing"] += 1


async def packed_alike(site, snapshot, journal):
    findings = []
    stored = [table for table in snapshot.tables.values() if table.id not in journal.deleted_tables]
    for table in (*stored, *snapshot.bots):
        if (table.ended_ms or table.bot) and not table.packed:
            findings.append(Finding("packing", f"table {table.id} was never packed"))
        if (before := journal.before_packing.get(table.id)) is None:
            continue
        if table != before:
            findings.append(Finding("packing", f"{before} became {table}"))
        if table.player not in journal.register.barred:
            record = await get(site, journal.tokens[table.player], f"/tables/{table.id}/record")
            served = (record["deck"], list(zip(record["times_ms"], record["moves"], strict=True)))
            if served != (before.deal["deck"], [(at_ms, move) for at_ms, _, move in before.log]):
                findings.append(Finding("packing", f"table {table.id} has another record now"))
    return findings
