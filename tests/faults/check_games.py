"""The checker's rules for logs, tables and races. Each function yields its findings."""

import itertools
import math
from collections import Counter, defaultdict

from samedeal.engine.games import GAMES
from samedeal.engine.state import GameState
from tests.faults.journal import Finding


def nothing_lost(snapshot, acknowledged):
    for table_id, answered in acknowledged.items():
        table = snapshot.tables.get(table_id)
        logged = _logged(table) if table else set()
        for (_, seq, move), count in Counter(answered).items():
            # A device plays a seq for the second time only if the table went back.
            if (seq, move) not in logged or count > 1:
                yield Finding("nothing lost", f"table {table_id} lost tap {seq}, {move}")


def nothing_added(tables, journal):
    for table in tables.values():
        for seq, move in () if table.bot else sorted(_logged(table) - journal.sent[table.id]):
            if seq > _copied(table, journal):
                yield Finding("nothing added", f"nobody sent tap {seq}, {move}, to {table.id}")


def every_game(snapshot, games):
    played = {(table.game, table.kind) for table in snapshot.tables.values() if table.log}
    for game, kind in itertools.product(dict.fromkeys(games), ("race", "daily")):
        if (game, kind) not in played:
            yield Finding("every game", f"nobody played a {kind} of {game}")


def legal_logs(snapshot, journal, *, with_mirrors):
    seen = defaultdict(list)
    for mirror in journal.tables_seen if with_mirrors else ():
        seen[mirror.table].append(mirror)
    for table in (*snapshot.tables.values(), *snapshot.bots):
        states = [GameState.deal(GAMES[table.game], tuple(table.deal["deck"]))]
        try:
            for _, sent, resolved in table.log:
                if states[-1].resolve(sent) != resolved:
                    raise ValueError(f"{sent} does not stand for {resolved}")
                states.append(states[-1].play(resolved))
        except ValueError as error:
            yield Finding("legal logs", f"table {table.id}, move {len(states)}: {error}")
            continue
        yield from _true_to_log(table, states, journal, with_mirrors)
        for mirror in seen[table.id]:
            yield from _true_to_table(mirror, table, states)


def one_outcome(snapshot, journal, *, with_mirrors):
    def named(player, table):
        """A deleted player's table is no longer named."""
        return player, None if player in journal.register.deleted else table

    outcomes = {}
    for race in snapshot.races:
        outcomes[race.room, race.number] = {
            (named(t.player, t.id), race.places[t.player], race.head_starts[t.player], *_result(t))
            for t in race.tables
        }
        yield from _closed_as_played(race)
    if len(outcomes) != len(snapshot.races):
        yield Finding("one outcome", "a room has two races of one number")
    for room in journal.results_seen if with_mirrors else ():
        shown = {
            (named(s.player.id, s.table), s.rank, s.head_start_ms, *_result(s))
            for s in room.standings
        }
        if shown != (played := outcomes.get((room.room, room.race))):
            yield Finding("one outcome", f"{room.room} {room.race} showed {shown}, not {played}")


def one_attempt(snapshot, journal):
    attempts = [t for t in snapshot.tables.values() if t.day]
    known = journal.dailies | {(t.player, t.game, t.day, t.id) for t in attempts}
    for (player, game, day), count in Counter(each[:3] for each in known).items():
        if count > 1:
            yield Finding("one attempt", f"{player} had {count} attempts at {game} on {day}")
    deals = {(t.game, t.day, tuple(t.deal["deck"])) for t in attempts}
    for (game, day), count in Counter(each[:2] for each in deals).items():
        if count > 1:
            yield Finding("one attempt", f"{game} had {count} deals on {day}")


def _logged(table):
    return {(seq, sent) for seq, (_, sent, _) in enumerate(table.log, 1)}


def _copied(table, journal):
    """How many of its moves came with it from another table."""
    return journal.taken_up[table.id].at if table.id in journal.taken_up else 0


def _result(game):
    """Of a table, or of a standing."""
    return (game.status, game.progress, game.progress_ms, game.time_ms)


def _true_to_log(table, states, journal, with_mirrors):
    """A table that was taken up from another has no progress or undos before its own first move."""
    hinted_at, copied = journal.hinted.get(table.id), _copied(table, journal)
    rises, best, counted_ms = [], 0, None
    for seq, (at_ms, _, _) in enumerate(table.log[copied:], copied + 1):
        hinted = hinted_at is not None and seq > hinted_at
        counted_ms = at_ms + hinted * table.hints * table.hint_cost_ms
        if states[seq].progress > best:
            best = states[seq].progress
            rises.append((counted_ms, best))
    times = [at_ms for at_ms, _, _ in table.log]
    won = states[-1].won
    may_wait = table.kind in ("solo", "challenge") or table.id in journal.deleted_tables
    unended = "playing" if may_wait and not table.ended_ms else "timed_out"
    surely_hinted = with_mirrors and table.id in journal.hints_given
    replayed = {
        "seq": len(table.log),
        "status": "won" if won else "resigned" if table.status == "resigned" else unended,
        "progress": best,
        "progress_ms": rises[-1][0] if rises else None,
        "time_ms": counted_ms if won else None,
        "undos": states[-1].undos if len(table.log) > copied else 0,
        "hints": 1 if surely_hinted else min(table.hints, hinted_at is not None),
        "trail": "".join(f"{at_ms}:{progress} " for at_ms, progress in rises),
    }
    for name, value in replayed.items():
        if (stored := getattr(table, name)) != value:
            yield Finding("legal logs", f"table {table.id} has {name} {stored!r}, not {value!r}")
    late = times and not table.bot and table.starts_ms + times[-1] > (table.ended_ms or math.inf)
    if late or times != sorted(times):
        yield Finding("legal logs", f"table {table.id} has moves out of order, or after its end")


def _true_to_table(mirror, table, states):
    """A mirror that was left in play need only show a state that the table once had."""
    state = states[mirror.seq] if mirror.seq < len(states) else None
    if not state or (mirror.piles, mirror.progress) != (state.view, state.progress):
        yield Finding("one outcome", f"table {table.id} was shown wrongly at move {mirror.seq}")
    shown, stored = ((each.status, each.seq, each.time_ms) for each in (mirror, table))
    if mirror.status != "playing" and shown != stored:
        yield Finding("one outcome", f"table {table.id} was shown as {shown}, not {stored}")


def _closed_as_played(race):
    if race.phase != "results" or race.closed_ms is None:
        yield Finding("one outcome", f"race {race.name} never closed")
    if len({tuple(table.deal["deck"]) for table in race.tables}) > 1:
        yield Finding("one outcome", f"race {race.name} had several deals")
    for table in race.tables:
        result = race.results[table.player]
        status = result.get("status", "playing").replace("playing", "timed_out")
        copied = (status, result.get("progress", 0), *map(result.get, ("progress_ms", "time_ms")))
        if copied != (played := _result(table)):
            yield Finding("one outcome", f"race {race.name} holds {copied}, its table {played}")
        if table.log and table.starts_ms + table.log[-1][0] > race.ends_ms:
            yield Finding("one outcome", f"table {table.id} took a move after the deadline")
