"""What ``samedeal admin`` prints about the site. Names come last in a line, or in quotes."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from samedeal.model.clubs import StoredClub
    from samedeal.model.rooms import StoredRoom
    from samedeal.model.status import Status
    from samedeal.play.accounts.reports import Reported

_NAMES_SHOWN = 20


def status_lines(status: "Status") -> str:
    in_use = [room for room in status.rooms if room.online]
    racing = sum(room.running for room in status.rooms)
    used, limit = status.memory
    pending = str(len(status.pending))
    if status.pending:
        pending += f", the oldest for {(status.now_ms - status.pending[0].due_ms) // 1000} s"
    if not status.all_packed:
        pending += "; older games have yet to be packed"
    rows = {
        "Workers": status.workers or "none: the site is not running",
        "Online": f"{len(status.online)}{(status.online and ': ') or ''}{_some(status.online)}",
        "Rooms": f"{len(in_use)} in use, {racing} racing, {len(status.rooms)} in all",
        "Games today": f"{status.games_today:,} ended",
        "Memory": _megabytes(used) + (f" of {_megabytes(limit)}" if limit else ", with no limit"),
        "Pending work": pending,
        "Reports": status.reports,
    }
    return "\n".join(f"{name:14}{value}" for name, value in rows.items())


def room_lines(rooms: Sequence["StoredRoom"]) -> str:
    def cells(room: "StoredRoom") -> tuple[object, ...]:
        roster = room.roster
        people = sorted((p for p in roster.members if not p.bot), key=lambda p: p.id != roster.host)
        phase = room.race.phase if room.race else "lobby"
        return (
            room.code,
            room.race.lineup.game if room.race and room.running else roster.plan.game,
            f"{phase}, locked" if roster.locked else phase,
            f"{len(room.online)}/{len(people)}",
            _minute(room.used_ms),
            _some([person.name for person in people]),
        )

    header = ("Code", "Game", "Phase", "Online", "Last used, UTC", "People, the host first")
    return _table(header, map(cells, rooms)) if rooms else "There are no rooms."


def club_lines(clubs: Sequence[tuple["StoredClub", str]]) -> str:
    rows = ((c.id, len(c.members), c.owner, f"{c.name!r}, {owner!r}") for c, owner in clubs)
    header = ("Id", "Members", "Owner's id", "Name, and owner")
    return _table(header, rows) if clubs else "There are no clubs."


def report_lines(reports: Sequence["Reported"]) -> str:
    def cells(each: "Reported") -> tuple[object, ...]:
        then = each.report.name
        name = repr(then) + (f" (now {each.name!r})" if each.name not in ("", then) else "")
        by = f", by {_some(each.reporters)}" if each.reporters else ""
        return each.player, len(each.report.by), _minute(each.report.at_ms), name + by

    header = ("Player's id", "Reports", "Latest, UTC", "Name")
    return _table(header, map(cells, reports)) if reports else "Nobody has been reported."


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [list(map(str, row)) for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _some(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return ", ".join(map(repr, names[:_NAMES_SHOWN])) + (f" and {more:,} more" if more > 0 else "")


def _minute(at_ms: int) -> str:
    return f"{datetime.fromtimestamp(at_ms / 1000, UTC):%Y-%m-%d %H:%M}"


def _megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"
