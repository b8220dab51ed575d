"""The figures as Markdown tables."""

import math
from collections.abc import Mapping, Sequence

from bench.figures import Column, print_table
from bench.load.surge import Surge
from bench.load.trial import Reconnection, Spread, Steady

# By the names of the scenario and of the server, as on the command line.
Results = Mapping[tuple[str, str], Steady]
Trials = Mapping[tuple[str, str], Sequence[Steady]]

METHOD = """
Players replay recorded games of Klondike and TriPeaks at one tap a second each, in rooms of four
unless said. Latency counts from when a tap was due. SameDeal checks each tap against the rules, and
answers once Redis has it (appendfsync {fsync}). Colyseus, with its default settings, stores nothing
and checks less: it compares the tap with the recording, and sends the recorded reply. The echo only
sends the tap back. Bytes are WebSocket frames, without TCP/IP: the tap, its reply, and all else
that anyone in the room receives. Memory is the growth of the server's resident set from idle,
without Redis; with few players, fixed costs outweigh the players' own.
"""


def middle(rounds: Sequence[Steady]) -> Steady:
    """The round whose CPU per tap is the median."""
    return sorted(rounds, key=lambda figures: figures.server_us)[len(rounds) // 2]


def print_steady(title: str, by_server: Mapping[str, Sequence[Steady]]) -> None:
    columns = {name: _column(middle(each)) | _each_round(each) for name, each in by_server.items()}
    print_table(title, columns)


def print_reconnection(title: str, figures: Reconnection) -> None:
    column = {
        "Has their table again, p50 / p99": _both(figures.back_after),
        "Everyone is back": f"{_ms(figures.back_after.most)}",
        "Server CPU per player": f"{figures.server_us:,.0f} µs",
        "Redis CPU per player": f"{figures.redis_us:,.0f} µs",
        "Driver CPU per player": f"{figures.driver_us:,.0f} µs",
    }
    print_table(title, {"SameDeal": column})


def print_surge(title: str, figures: Surge) -> None:
    column = {
        "Players whose race began": f"{figures.admitted:,}",
        "Players told that the server is full": f"{figures.refused:,}",
        "Latency, p50 / p99": _both(figures.latency),
        "p99 in the worst second": _ms(figures.worst_second),
        "The slowest tap": _ms(figures.latency.most),
        "Taps unanswered": f"{figures.unanswered:,} of {figures.taps:,}",
        "Driver's lateness, p50 / p99": _both(figures.lateness),
    }
    print_table(title, {"SameDeal": column})


def _column(figures: Steady) -> Column:
    return {
        "Server CPU per tap": f"{figures.server_us:,.0f} µs",
        "Search processes' CPU per tap": f"{figures.search_us:,.0f} µs"
        if figures.search_us
        else "",
        "Redis CPU per tap": "" if figures.redis_us is None else f"{figures.redis_us:,.0f} µs",
        "Latency, p50 / p99": _both(figures.latency),
        "Taps unanswered": f"{figures.unanswered:,} of {figures.taps:,}",
        "A rival's progress, p50 / p99": _both(figures.progress_delay),
        "Bytes per tap: up + reply + to the room": _bytes(figures),
        "Memory per player": f"{figures.kib_per_player:.1f} KiB",
        "Mean move number": f"{figures.depth:.0f}",
        "Driver's lateness, p50 / p99": _both(figures.lateness),
        "Share of a core: server / driver / other programs": (
            f"{figures.server_load:.0%} / {figures.driver_load:.0%} / {figures.other_load:.0%}"
        ),
    }


def _each_round(rounds: Sequence[Steady]) -> Column:
    if len(rounds) == 1:
        return {}
    return {
        "Each round's server CPU, µs": ", ".join(f"{each.server_us:.0f}" for each in rounds),
        "Each round's Redis CPU, µs": ", ".join(
            f"{each.redis_us:.0f}" for each in rounds if each.redis_us
        ),
        "Each round's p99": ", ".join(_ms(each.latency.p99) for each in rounds),
    }


def _ms(value: float) -> str:
    return "never" if math.isinf(value) else f"{value:,.{(value < 1) + (value < 100)}f} ms"


def _both(spread: Spread | None) -> str:
    return f"{_ms(spread.p50)} / {_ms(spread.p99)}" if spread else ""


def _bytes(figures: Steady) -> str:
    parts = (figures.bytes_up, figures.bytes_reply, figures.bytes_other)
    return f"{' + '.join(f'{part:.0f}' for part in parts)} = {figures.bytes_in_all:.0f}"
