"""Keeping a copy of a table or a room up to date."""

from msgspec.structs import replace

from samedeal_protocol.messages import Diff, Progress, Room, Table


def apply_diff(table: Table, diff: Diff) -> Table:
    """The table after a tap's answer."""
    return replace(
        table,
        seq=diff.seq,
        piles=table.piles | diff.piles,
        moves=diff.moves,
        status=diff.status,
        progress=diff.progress,
        stuck=diff.stuck,
        score=diff.score,
        undos=diff.undos,
        time_ms=diff.time_ms,
        counters=diff.counters,
        paused=False,
        move_count=diff.move_count,
        safe=diff.safe,
    )


def apply_progress(room: Room, event: Progress) -> Room:
    """The room with its racers' progress raised, and in their new order."""
    if event.race != room.race:
        return room
    standings = (
        replace(
            row,
            progress=max(row.progress, event.progress.get(row.player.id, 0)),
            rank=event.ranks.get(row.player.id, row.rank),
        )
        for row in room.standings
    )
    return replace(room, standings=tuple(sorted(standings, key=lambda row: row.rank)))
