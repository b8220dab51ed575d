"""How simulated players play alone: with pauses, restarts and second tries."""

import asyncio

from samedeal_protocol import requests
from tests.faults.api import get
from tests.faults.journal import Paused, TakenUp
from tests.faults.playing import follow, hash_of

_AIMS = ("win", "win", "win", "win", "win", "resign", "resign", "walk away")


class Solos:
    def __init__(self, plan, journal, playing, site):
        self._plan = plan
        self._journal = journal
        self._playing = playing
        self._site = site

    async def spend(self, device, friend, dice):
        """A game, which its player or the friend may then take up again."""
        table, moves = await self.game(device, dice.choice(_AIMS), dice)
        if table.status != "playing" and dice.random() < 0.5:
            await self._take_up(dice.choice((device, friend)), device, table, moves, dice)
        if dice.random() < 0.1:
            # Reading them fills a cache, which the checker's reading then depends on.
            await get(self._site, device.token, f"/site/statistics/{table.game}")

    async def game(self, device, aim, dice, game=None):
        """Returns the table as it was left, and the way to win it."""
        game, repertoire = game or dice.choice(self._plan.games), self._playing.repertoire
        seed = dice.choice(repertoire.seeds[game]) if dice.random() < 0.15 else None
        connections = device.line.connections
        table = await device.solo(game, seed)
        moves = repertoire.moves(hash_of(seed) if seed else table.seed_hash, dice)
        if moves and dice.random() < 0.2:
            moves = [moves[0], "restart", *moves]
        paused, closing = Paused(0, 0), dice.random() < 0.3
        if moves and dice.random() < 0.6:
            await follow(device, table.table, moves[: dice.randrange(len(moves) // 2)], dice)
            paused = await self._pause(device, table.table, moves, closing, dice)
        await self._playing.play(device, table, aim, dice, moves)
        if device.line.connections != connections:
            # A lost socket pauses the game too, and may still hold it when another closes it.
            paused = Paused(0 if closing else paused.least_ms, None)
        self._journal.paused[table.table] = paused
        return self._journal.put_away(device, table.table), moves

    async def _pause(self, device, table, moves, closing, dice):
        """Reads the server's clock on both sides of the pause's start and of its end."""
        before_ms = await _clock(device)
        await device.request((requests.TableClose if closing else requests.TablePause)(table))
        from_ms = await _clock(device)
        await asyncio.sleep(dice.uniform(0.05, 0.15))
        to_ms = await _clock(device)
        if dice.random() < 0.5:
            await device.pause(table, False)
        else:
            await follow(device, table, moves[: device.tables[table].seq + 1], dice)
        self._journal.occasions["pauses"] += 1
        return Paused(to_ms - from_ms, await _clock(device) - before_ms)

    async def _take_up(self, device, owner, source, moves, dice):
        if device is owner and source.status == "resigned":
            at, request = source.seq, requests.TableContinue(source.table)
        else:
            at = dice.randrange(source.seq or 1)
            request = requests.TableRetry(source.table, at, key=source.table)
        table = await device.request(request)
        self._journal.taken_up[table.table] = TakenUp(source.table, at)
        await self._playing.play(device, table, dice.choice(_AIMS), dice, moves)
        self._journal.put_away(device, table.table)
        self._journal.occasions["games taken up again"] += 1


async def _clock(device):
    return (await device.request(requests.Ping())).now_ms
