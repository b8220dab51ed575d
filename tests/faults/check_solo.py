"""The checker's rules for games played alone. Each function yields its findings."""

from tests.faults.journal import Finding

# Redis reads its clock once for a whole script, and rounds down.
_SLACK_MS = 10


def pauses(snapshot, journal):
    for table_id, (least_ms, most_ms) in journal.paused.items():
        if (table := snapshot.tables.get(table_id)) and table.ended_ms:
            most_ms = table.ended_ms - table.starts_ms if most_ms is None else most_ms
            if not least_ms - _SLACK_MS <= table.paused_ms <= most_ms + _SLACK_MS:
                detail = f"{table.paused_ms} ms, not {least_ms} to {most_ms}"
                yield Finding("pauses", f"table {table_id} was paused for {detail}")


def second_tries(snapshot, journal):
    for table_id, (source_id, at) in journal.taken_up.items():
        table, source = snapshot.tables.get(table_id), snapshot.tables.get(source_id)
        if not (table and source):
            yield Finding("second tries", f"table {table_id} or its source {source_id} is missing")
            continue
        found = (table.deal["deck"], table.log[:at], table.second_hand, table.deal["typed"])
        if found != (source.deal["deck"], source.log[:at], table.player != source.player, True):
            yield Finding("second tries", f"table {table_id} is not {source_id} after {at} moves")
