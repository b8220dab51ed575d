from dataclasses import replace

import pytest

from samedeal.engine.games import GAMES
from tests.faults.check_games import every_game
from tests.faults.plan import BRIEF, KINDS, SHORT, long_parts
from tests.faults.run import run
from tests.faults.safeguards import GAME_NIGHT, SAFEGUARDS
from tests.faults.snapshot import Snapshot


@pytest.mark.slow
async def test_every_rule_holds_through_every_kind_of_fault(valkey, tmp_path):
    report = await run(SHORT, valkey, tmp_path, say=print)
    assert report.findings == []
    assert set(report.faults) == set(KINDS)
    figures = report.figures
    assert figures["taps acknowledged"] >= SHORT.taps
    assert figures["days"] == figures["longest streak"] == SHORT.days
    tables = ("race tables won", "race tables resigned", "race tables timed_out")
    series = ("series completed", "won on a head start")
    quick = ("quick races full", "quick races with a bot")
    expected = (*tables, *series, *quick, "rematches", "rating changes")
    assert [name for name in expected if not figures[name]] == []


@pytest.mark.slow
async def test_a_failover_without_confirmation_loses_taps_but_leaves_legal_games(valkey, tmp_path):
    plan = replace(BRIEF, kinds=("failover",)).made_lossy()
    report = await run(plan, valkey, tmp_path)
    assert report.findings == []
    assert report.figures["acknowledged taps lost"]


@pytest.mark.slow
async def test_the_checker_fails_a_server_that_applies_a_tap_twice(valkey, tmp_path):
    safeguard = SAFEGUARDS["compare-log"]
    report = await run(safeguard.plan, valkey, tmp_path, safeguard.removed(tmp_path / "server"))
    assert safeguard.rule in report.broken_rules


@pytest.mark.slow
async def test_the_checker_fails_a_server_that_miscounts_and_seats_wrongly(valkey, tmp_path):
    """They share one run to save time, as none of them can break another's rule."""
    names = ("count-once", "clear-warm-up", "count-firsts", "no-cards-to-watch")
    safeguards = [SAFEGUARDS[name] for name in (*names, "remember-quick-seat", "eight-at-most")]
    for safeguard in safeguards:
        package = safeguard.removed(tmp_path / "server")
    report = await run(GAME_NIGHT, valkey, tmp_path, package)
    assert {safeguard.rule for safeguard in safeguards} <= report.broken_rules


def test_the_parts_of_a_long_run_come_to_at_least_its_size():
    parts = long_parts(1_000_000, 2000, parts=7)
    assert sum(part.taps for part in parts) >= 1_000_000
    assert sum(step in KINDS for part in parts for step in part.schedule()) >= 2000


def test_a_long_run_fails_for_each_game_that_it_did_not_race_or_play_as_a_daily():
    [plan] = long_parts(1000, 8)
    assert plan.every_game
    assert len(list(every_game(Snapshot({}, [], [], {}, {}), plan.games))) == 2 * len(GAMES)


@pytest.mark.parametrize("name", SAFEGUARDS)
def test_each_safeguard_is_still_where_the_suite_looks_for_it(name, tmp_path):
    safeguard = SAFEGUARDS[name]
    changed = safeguard.removed(tmp_path) / "samedeal" / safeguard.file
    assert safeguard.text not in changed.read_text()
