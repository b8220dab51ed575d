"""Requests that start, open or play at a table."""

from samedeal.web.ws.player_connection import PlayerConnection
from samedeal.web.ws.requests import Handlers
from samedeal_protocol import requests as r
from samedeal_protocol.messages import Diff, Ok, Table

handlers = Handlers()


@handlers.add
async def solo(conn: PlayerConnection, request: r.Solo) -> Table:
    conn.spend_a_game()
    return await _opened(conn, await conn.play.tables.solo(conn.caller, request))


@handlers.add
async def daily(conn: PlayerConnection, request: r.Daily) -> Table:
    table = await conn.play.dailies.attempt(conn.caller, request, conn.capacity.check)
    return await _opened(conn, table)


@handlers.add
async def practise(conn: PlayerConnection, request: r.DailyPractice) -> Table:
    conn.spend_a_game()
    return await _opened(conn, await conn.play.dailies.practise(conn.caller, request))


@handlers.add
async def take_challenge(conn: PlayerConnection, request: r.ChallengePlay) -> Table:
    conn.spend_a_game()
    return await _opened(conn, await conn.play.challenges.play(conn.caller, request.challenge))


@handlers.add
async def open_table(conn: PlayerConnection, request: r.TableOpen) -> Table:
    # First, as holding a table can show that it has been paused.
    await conn.holder.hold(conn.caller, request.table)
    return await current_table(conn, request.table)


@handlers.add
async def pause(conn: PlayerConnection, request: r.TablePause) -> Table:
    await conn.holder.hold(conn.caller, request.table)
    await conn.play.pauses.set(conn.caller, request.table, request.paused)
    return await current_table(conn, request.table)


@handlers.add
async def close_table(conn: PlayerConnection, request: r.TableClose) -> None:
    await conn.holder.release(request.table)


@handlers.add
async def retry(conn: PlayerConnection, request: r.TableRetry) -> Table:
    await conn.spend_on_copy(request.table, request.at)
    return await _opened(conn, await conn.play.tables.retry(conn.caller, request))


@handlers.add
async def carry_on(conn: PlayerConnection, request: r.TableContinue) -> Table:
    await conn.spend_on_copy(request.table)
    return await _opened(conn, await conn.play.tables.carry_on(conn.caller, request.table))


@handlers.add
async def peek(conn: PlayerConnection, request: r.TablePeek) -> Table:
    return await conn.play.spoilers.peek(conn.caller, request.table)


@handlers.add
async def hint(conn: PlayerConnection, request: r.Hint) -> Ok:
    return Ok(move=await conn.play.tables.hint(conn.caller, request.table))


@handlers.add
async def resign(conn: PlayerConnection, request: r.Resign) -> None:
    await conn.play.tables.resign(conn.caller, request.table)


async def tap(conn: PlayerConnection, request: r.Tap) -> Diff:
    """The session calls this directly, as most requests are taps. The diff has the tap's id."""
    try:
        conn.spend("taps")
        if request.table not in conn.holder.tables:
            await conn.holder.hold(conn.caller, request.table)
        diff = await conn.play.tables.tap(conn.caller, request, conn.tap_order.holds_back(request))
    except Exception:
        conn.tap_order.refused(request)
        raise
    conn.tap_order.answered(request)
    conn.play.crowd.note(conn.caller.id)
    conn.prove_if_stuck(request.table)
    return diff


async def _opened(conn: PlayerConnection, table: Table) -> Table:
    await conn.holder.hold(conn.caller, table.table)
    return _shown(conn, table)


async def current_table(conn: PlayerConnection, table_id: str) -> Table:
    """It does not hold the table, so it can be sent to a connection that has closed that."""
    return _shown(conn, await conn.play.tables.open(conn.caller, table_id))


def _shown(conn: PlayerConnection, table: Table) -> Table:
    conn.tap_order.reset(table.table)
    conn.play.crowd.note(conn.caller.id)
    conn.prove_if_stuck(table.table)
    return table
