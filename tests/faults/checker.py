"""Which rules are held against the site that was played on, and against one restored from it."""

from tests.faults import (
    check_clubs,
    check_games,
    check_people,
    check_quick,
    check_series,
    check_solo,
)
from tests.faults.check_challenges import challenges_add_up
from tests.faults.check_packing import packed_alike
from tests.faults.check_results import results_add_up, statistics_add_up
from tests.faults.journal import Finding
from tests.faults.snapshot import take_snapshot, waiting_in
from tests.faults.stores import until


async def check_played(site, store, plan, journal):
    """Returns the findings, and the snapshot that they are about."""
    register, whole = journal.register, not plan.lossy
    findings = await left_pending(store)
    snapshot = await take_snapshot(store, journal.deleted_tables.values())
    findings += await _consistent(site, snapshot, journal, with_mirrors=whole)
    findings += check_games.every_game(snapshot, plan.games) if plan.every_game else ()
    findings += check_quick.quick_rooms(snapshot, journal, with_mirrors=whole)
    findings += check_series.no_cards_for_watchers(journal)
    if whole:
        findings += check_games.nothing_lost(snapshot, journal.acknowledged)
        findings += await _counted(site, store, snapshot, journal, journal)
        findings += check_series.as_arranged(snapshot, journal)
        findings += check_series.series_told(snapshot, journal)
        findings += check_quick.one_seat(snapshot, journal)
        findings += check_people.removed_by_hosts(snapshot, journal)
        findings += check_solo.pauses(snapshot, journal)
        findings += check_solo.second_tries(snapshot, journal)
        findings += await statistics_add_up(site, snapshot, journal)
        findings += await packed_alike(site, snapshot, journal)
        findings += await check_clubs.clubs_add_up(site, snapshot, journal)
        findings += check_clubs.posts(snapshot, journal)
    findings += await check_people.races_served(site, snapshot, register)
    return findings, snapshot


async def check_restored(site, store, journal, backup):
    findings = await left_pending(store)
    gone = (t for t in journal.deleted_tables.values() if t.player in backup.register.deleted)
    snapshot = await take_snapshot(store, gone)
    findings += await _consistent(site, snapshot, journal, with_mirrors=False)
    findings += check_games.nothing_lost(snapshot, backup.acknowledged)
    findings += await _counted(site, store, snapshot, journal, backup)
    findings += await check_people.races_served(site, snapshot, backup.register)
    return [Finding("backup", f"{rule}: {detail}") for rule, detail in findings]


async def left_pending(store):
    async def nothing_waits():
        return not await waiting_in(store)

    try:
        await until(nothing_waits)
    except TimeoutError:
        return [Finding("nothing pending", each) for each in await waiting_in(store)]
    return []


def logged_errors(servers):
    lines = (line for server in servers for line in server.log)
    errors = (line for line in lines if "level=error" in line or "Traceback" in line)
    return [Finding("no errors", line.strip()) for line in errors]


async def _consistent(site, snapshot, journal, *, with_mirrors):
    return [
        *check_games.nothing_added(snapshot.tables, journal),
        *check_games.legal_logs(snapshot, journal, with_mirrors=with_mirrors),
        *check_games.one_outcome(snapshot, journal, with_mirrors=with_mirrors),
        *check_games.one_attempt(snapshot, journal),
        *await check_series.series_served(site, snapshot),
    ]


async def _counted(site, store, snapshot, journal, known):
    """`known` is the journal, or what a backup has of it."""
    return [
        *await results_add_up(site, snapshot, known.register, journal.tokens, known.days),
        *await challenges_add_up(site, snapshot, known.register, known.challenges),
        *await check_people.barred_are_gone(site, store, journal, known.register),
    ]
