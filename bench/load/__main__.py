"""SameDeal under load, beside an aiohttp echo and Colyseus. Needs Linux.

Everything:         python -m bench.load --chart load.svg
One quick trial:    python -m bench.load --scenarios 1000 --servers samedeal
With a profile:     python -m bench.load --scenarios 1000 --servers samedeal --profile taps.svg
"""

import argparse
import itertools
import os
import resource
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path

import aiohttp

from bench.figures import print_platform
from bench.load import report
from bench.load.chart import chart
from bench.load.contenders import Contender, on_redis_py
from bench.load.contenders.colyseus import Colyseus
from bench.load.contenders.echo import Echo
from bench.load.contenders.same_deal import SameDeal
from bench.load.crowd import SCENARIOS, gather
from bench.load.programs import py_spy
from bench.load.recordings import MIXED, record_deals
from bench.load.sockets import TrialFailed
from bench.load.surge import SURGE_S, surge
from bench.load.trial import WARM_UP_S, Steady, reconnection, steady_play

_CHARTED = ("samedeal", "colyseus", "echo")
_SERVERS = (*_CHARTED, "redis-py")
_LONGEST_S = 60
_SPARE_FILES = 200
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def main() -> int:
    options = _options()
    most = max((SCENARIOS[name] for name in options.scenarios), key=lambda each: each.rooms)
    _allow_sockets(most.players)
    if options.profile:
        py_spy()
    taps = WARM_UP_S + options.seconds
    site = SameDeal(options.fsync)
    makers: Mapping[str, Callable[[], Contender]] = {
        "samedeal": lambda: site,
        "colyseus": lambda: Colyseus(record_deals(MIXED, most.rooms, taps)),
        "echo": Echo,
        "redis-py": lambda: SameDeal(options.fsync, "SameDeal on redis-py", on_redis_py.__name__),
    }
    contenders = {name: makers[name]() for name in options.servers}

    print_platform()
    print(f"{os.cpu_count()} cores, {options.seconds} s a trial after {WARM_UP_S} s of warming up")
    print(report.METHOD.format(fsync=options.fsync), end="")
    trials: dict[tuple[str, str], list[Steady]] = defaultdict(list)
    failed = False
    for _, key in itertools.product(range(options.rounds), options.scenarios):
        scenario = SCENARIOS[key]
        length = SURGE_S if scenario.trial == "surge" else taps
        deals = record_deals(scenario.games, scenario.rooms, length)
        for name, contender in contenders.items():
            if contender is not site and not scenario.compared:
                continue
            trial = f"{scenario.title}, {contender.name}"
            print(f"{time.strftime('%H:%M:%S')} {trial} ...", file=sys.stderr)
            rooms = gather(scenario, deals, length)
            try:
                if scenario.trial == "surge":
                    report.print_surge(scenario.title, surge(site, rooms))
                elif scenario.trial == "reconnect":
                    report.print_reconnection(scenario.title, reconnection(site, scenario, rooms))
                else:
                    profile = options.profile if contender is site else None
                    figures = steady_play(contender, scenario, rooms, options.seconds, profile)
                    trials[key, name].append(figures)
            except (TrialFailed, ConnectionError, aiohttp.ClientError) as failure:
                print(f"\n**{trial}: failed.** {failure}", flush=True)
                failed = True
    _sum_up(trials, {name: each.name for name, each in contenders.items()}, options.chart)
    return int(failed)


def _sum_up(trials: report.Trials, names: Mapping[str, str], picture: Path | None) -> None:
    for key, scenario in SCENARIOS.items():
        if ran := {names[name]: rounds for (of, name), rounds in trials.items() if of == key}:
            report.print_steady(scenario.title, ran)
    if picture:
        results = {trial: report.middle(rounds) for trial, rounds in trials.items()}
        charted = {name: names[name] for name in _CHARTED if name in names}
        picture.write_text(chart(results, charted), encoding="utf-8")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m bench.load", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("--scenarios", nargs="+", choices=SCENARIOS, default=list(SCENARIOS))
    add("--servers", nargs="+", choices=_SERVERS, default=_SERVERS)
    add("--seconds", type=int, default=10, help="measured in each trial (default: 10)")
    add("--rounds", type=int, default=1, help="how often to run it all, for medians (default: 1)")
    add("--fsync", choices=("always", "everysec"), default="always", help="Redis's appendfsync")
    add("--chart", type=Path, metavar="FILE", help="write an SVG chart")
    add(
        "--profile",
        type=Path,
        metavar="FILE",
        help="record SameDeal's last trial, on one worker, with py-spy, which disturbs it:\n"
        "a flame graph for .svg, speedscope for .json, or else folded stacks",
    )
    options = parser.parse_args()
    if not 1 <= options.seconds <= _LONGEST_S:
        parser.error(f"--seconds must be from 1 to {_LONGEST_S}, as the recorded games end.")
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more.")
    for path in filter(None, (options.chart, options.profile)):
        if not path.parent.is_dir():
            parser.error(f"There is no folder {path.parent}.")
    return options


def _allow_sockets(count: int) -> None:
    """The servers inherit the limit."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most < count + _SPARE_FILES:
        sys.exit(f"This needs {count + _SPARE_FILES:,} open files, but `ulimit -Hn` is {most:,}.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _stop(*_: object) -> None:
    """Later signals do nothing, so that they cannot cut the cleaning up short."""
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    sys.exit("Interrupted.")


if __name__ == "__main__":
    for stop_signal in _STOP_SIGNALS:
        signal.signal(stop_signal, _stop)
    sys.exit(main())
