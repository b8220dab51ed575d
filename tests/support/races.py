"""Running whole races in a room, with an outcome that the test chooses."""

from samedeal_protocol import requests
from tests.support.deals import WINNABLE, hinted_line, line_to_progress
from tests.support.site import play, results, room_when

SEED = WINNABLE["tripeaks"]


async def deal(host, code, *racers, game="tripeaks", **plan):
    """Starts a race on the deal that `hinted_line` wins, and returns the racers' table ids."""
    await host.request(requests.RoomConfigure(code, game, WINNABLE[game], **plan))
    await host.start(code)
    return [(await racer.next_table(code)).table for racer in racers]


async def race(host, code, progress, game="tripeaks"):
    """A race in which each client gets so far, in the order given, before the host ends it."""
    tables = await deal(host, code, *progress, game=game)
    for (racer, reached), table in zip(progress.items(), tables, strict=True):
        await play(racer, table, line_to_progress(game, reached) if reached else ())
    number = next(iter(progress)).rooms[code].race
    await host.request(requests.RoomEnd(code, number))
    for client in (*progress, host):
        await room_when(client, code, lambda room: (room.race, room.phase) == (number, "results"))
    return await results(host, code)


async def win(client, table):
    return await play(client, table, hinted_line(client.tables[table].game))


async def fresh(client, code):
    """The room as it is now, however far behind the client's mirror was."""
    await client.request(requests.RoomUnwatch(code))
    return await client.join(code)


async def roster_of(redis):
    """The one room's stored roster, and the number of times that it has changed."""
    [key] = await redis.keys("*:room:*")
    return await redis.hmget(key, "roster", "revision")


def ranked(room):
    """Of a room, or of a race's results."""
    return [(row.rank, row.label) for row in room.standings]


def row_of(room, client):
    return next(row for row in room.standings if row.player.id == client.player.id)


def member_of(room, client):
    return next(member for member in room.members if member.id == client.player.id)
