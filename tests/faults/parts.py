"""A long run as several parts, each with a seed, a store and a process of its own."""

import multiprocessing
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import uvloop

from tests.faults.figures import LONGEST_STREAK
from tests.faults.journal import Finding
from tests.faults.run import Report, run


def run_parts(plans, valkey, at_once):
    """Returns their totals. A part that fails does not stop the others."""
    fresh = {"mp_context": multiprocessing.get_context("spawn"), "max_tasks_per_child": 1}
    with ProcessPoolExecutor(at_once, **fresh) as processes:
        return total_of(list(processes.map(partial(_part, valkey=valkey), plans)))


def total_of(reports):
    total = Report([], Counter(), Counter())
    for report in reports:
        total.findings.extend(report.findings)
        total.faults.update(report.faults)
        total.figures.update(report.figures)
    total.figures[LONGEST_STREAK] = max(report.figures[LONGEST_STREAK] for report in reports)
    return total


def _part(plan, valkey):
    began = time.monotonic()

    def say(line):
        print(f"seed {plan.seed}, {time.monotonic() - began:.0f} s: {line}", flush=True)

    try:
        with tempfile.TemporaryDirectory() as folder:
            report = uvloop.run(run(plan, valkey, Path(folder), say=say))
    except Exception:
        report = Report([Finding("the run ends", traceback.format_exc())], Counter(), Counter())
    # The totals may be an hour away.
    for rule, detail in dict(reversed(report.findings)).items():
        say(f"{rule}: {detail}")
    say(f"broke {sorted(report.broken_rules)}" if report.findings else "every rule held")
    found = [Finding(rule, f"(seed {plan.seed}) {detail}") for rule, detail in report.findings]
    return Report(found, report.faults, report.figures)
