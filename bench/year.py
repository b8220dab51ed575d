"""The memory that Redis needs for a year of dailies: python -m bench.year [PLAYERS] [DAYS]

Every player wins today's daily through a socket. That game is then copied to each earlier day, and
counted by the ledger as any other is, so the store ends up as it would after a year in which every
player also looked at their statistics.
"""

import asyncio
import itertools
import random
import secrets
import sys
from datetime import UTC, date

from msgspec.structs import replace

from bench.figures import print_table
from bench.stores import open_site
from samedeal.engine.games import GAMES
from samedeal.engine.record import Record
from samedeal.model.results import Posting
from samedeal.model.statistics import Outcome, Win
from samedeal.play.days import ONE_DAY, Days
from samedeal.play.results.counting import Counting, mark_of
from samedeal.settings import Settings
from samedeal.solver.bot import bot_game
from samedeal.store import Store, keys
from samedeal.store.redis.link import RedisLink
from samedeal_protocol import Client, create_player

AT_ONCE = 25


def thinking_ms() -> int:
    """As uneven as a person's, about 2 s, since even times would pack too well."""
    return round(random.lognormvariate(7.6, 0.9))


def typical_win(game: str) -> tuple[str, tuple[str, ...]]:
    """The seed and the moves of the middle one, by length, of 21 games that a bot wins."""
    rules = GAMES[game]
    played = (
        (seed, tuple(move for _, move in bot_game(rules, rules.shuffled(seed), "regular", seed)))
        for seed in map("year-{}".format, itertools.count())
    )
    won = (g for g in played if Record(rules, rules.shuffled(g[0]), g[1]).replay().won)
    return sorted(itertools.islice(won, 21), key=lambda each: len(each[1]))[10]


async def win_today(url: str, link: RedisLink, moves: tuple[str, ...], game: str) -> str:
    async with Client(url, (await create_player(url, "Clever Puffin")).token) as client:
        table = (await client.daily(game)).table
        for move in moves:
            await link.call("HINCRBY", keys.table(table), "starts_ms", -thinking_ms())
            await client.tap(table, move)
        assert client.tables[table].status == "won"
    return table


async def repeat_daily(store: Store, table: str, days: int) -> None:
    await store.tables.pack(table)
    game, outcomes = await store.tables.summary(table), dict[str, Outcome]()
    assert game
    assert game.spec.day
    spec, today = game.spec, date.fromisoformat(game.spec.day)

    async def copy_to(day: date) -> None:
        copy = keys.make_id(keys.tag_of_id(table), secrets.token_bytes(11))
        await store.link.call("COPY", keys.table(table), keys.table(copy))
        outcomes[copy] = Outcome(game.ended_ms or 0, Win(game.time_ms or 0, game.seq, 1000))
        mark = replace(mark_of(game), table=copy)
        posting = Posting(game.ended_ms or 0, mark, game.time_ms, str(day), None, void=False)
        await store.careers.post(spec.game, spec.player, posting)

    await asyncio.gather(*(copy_to(today - back * ONE_DAY) for back in range(1, days)))
    await store.outcomes.add(spec.game, spec.player, outcomes)
    await Counting(store, Days(UTC)).bar(spec.game, spec.player, None)


async def memory(link: RedisLink) -> tuple[int, int]:
    [node] = await link.primaries()
    info = await link.ask(node, "INFO", "memory")
    return int(info["used_memory"]), int(info["used_memory_rss"])


async def fill(url: str, link: RedisLink, game: str, players: int, days: int) -> int:
    """Returns how many moves each of the games has."""
    seed, moves = typical_win(game)
    store = Store.over(link, Settings().keep_ms)
    await store.pool.add(game, "easy", seed)
    tables = [await win_today(url, link, moves, game)]
    while len(tables) < players:
        wins = range(min(AT_ONCE, players - len(tables)))
        tables += await asyncio.gather(*(win_today(url, link, moves, game) for _ in wins))
    for table in tables:
        await repeat_daily(store, table, days)
    return len(moves)


async def a_year_of(game: str, players: int, days: int) -> dict[str, str]:
    async with open_site() as (url, link):
        before, _ = await memory(link)
        moves = await fill(url, link, game, players, days)
        used, resident = await memory(link)
    return {
        "Moves in the game": str(moves),
        "Memory that Redis uses": f"{(used - before) / 1e9:.2f} GB",
        "Its process's resident memory": f"{resident / 1e9:.2f} GB",
        "For one game played": f"{(used - before) / (players * days) / 1e3:.1f} kB",
    }


async def main(players: int = 1000, days: int = 365) -> None:
    columns = {game: await a_year_of(game, players, days) for game in GAMES}
    print_table(f"{players:,} players, {days} days", columns)


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
