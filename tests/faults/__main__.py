"""Runs the fault suite by hand. docs/faults.md says how."""

import argparse
import shutil
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import platformdirs
import uvloop

from samedeal.store.private.download import fetched_valkey
from tests.faults.parts import run_parts
from tests.faults.plan import PART_FAULTS, PART_TAPS, SHORT, long_parts
from tests.faults.run import run
from tests.faults.safeguards import SAFEGUARDS

_FINDINGS_PER_RULE = 5


def main():
    args = _parser().parse_args()
    cache = platformdirs.user_cache_path("samedeal")
    valkey = Path(shutil.which("valkey-server") or uvloop.run(fetched_valkey(cache, say=print)))
    if args.run == "safeguards":
        missed = [uvloop.run(_is_missed(each, valkey, args.seed)) for each in args.only]
        return all(missed)
    plans = long_parts(args.taps, args.faults, args.parts) if args.run == "long" else [SHORT]
    plans = [replace(p, seed=seed, store=args.store) for seed, p in enumerate(plans, args.seed)]
    began = time.monotonic()
    report = run_parts([p.made_lossy() if args.lossy else p for p in plans], valkey, args.jobs)
    seconds = round(time.monotonic() - began)
    totals = {"faults": report.faults.total(), "parts": len(plans), "seconds": seconds}
    for name, count in (dict(report.figures) | report.faults | totals).items():
        print(f"{count:>9,} {name}")
    _show(report.findings)
    return not report.findings


def _parser():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    add = parser.add_argument
    add("run", choices=("short", "long", "safeguards"))
    add("--seed", type=int, default=1, help="The first part's. Each further part takes the next.")
    add("--store", choices=("sentinel", "cluster"), default="sentinel")
    add("--lossy", action="store_true", help="Do not wait for replicas.")
    add("--taps", type=int, default=PART_TAPS, help="The least in a long run, over all its parts.")
    add("--faults", type=int, default=PART_FAULTS, help="As --taps.")
    add("--parts", type=int, help=f"By default, one for every {PART_TAPS:,} taps.")
    add("--jobs", type=int, default=1, help="How many parts run side by side.")
    add("--only", nargs="+", choices=SAFEGUARDS, default=SAFEGUARDS, metavar="SAFEGUARD")
    return parser


async def _is_missed(name, valkey, seed):
    safeguard = SAFEGUARDS[name]
    with tempfile.TemporaryDirectory() as folder:
        package = safeguard.removed(Path(folder, "server"))
        report = await run(replace(safeguard.plan, seed=seed), valkey, Path(folder), package)
    missed = safeguard.rule in report.broken_rules
    counts = dict(Counter(finding.rule for finding in report.findings))
    verdict = "breaks" if missed else "STILL HOLDS"
    print(f"Without {name}, {safeguard.rule!r} {verdict}: {counts}", flush=True)
    return missed


def _show(findings):
    shown = Counter()
    for rule, detail in findings:
        shown[rule] += 1
        if shown[rule] <= _FINDINGS_PER_RULE:
            print(f"{rule}: {detail}")
    print(f"Broken: {dict(shown)}" if findings else "Every rule holds.")


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
