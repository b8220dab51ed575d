"""How simulated players set challenges and take them."""

import asyncio

from samedeal_protocol import requests
from tests.faults.api import call
from tests.faults.journal import Challenged

_AIMS = ("win", "win", "win", "resign", "walk away")


class Challenges:
    def __init__(self, plan, journal, playing, site):
        self._plan = plan
        self._journal = journal
        self._playing = playing
        self._site = site

    async def hold(self, setter, table, moves, takers, dice):
        """`moves` wins the deal of the ended `table`. Each of `takers` is a player's devices."""
        made = await call(self._site, setter.token, "POST", "/challenges", {"table": table})
        async with asyncio.TaskGroup() as tasks:
            for devices in takers:
                own_dice = self._plan.dice("taker", dice.random())
                tasks.create_task(self._take(made["id"], devices, moves, own_dice))
        players = frozenset(devices[0].player.id for devices in takers)
        self._journal.challenges[made["id"]] = Challenged(table, players)
        self._journal.occasions["challenges"] += 1

    async def _take(self, challenge, devices, moves, dice):
        """All of the player's devices ask for the attempt at once, and one plays it."""
        device, *others = devices
        request = requests.ChallengePlay(challenge)
        table, *_ = await asyncio.gather(*(each.request(request) for each in devices))
        if table.challenge:
            for other in others:
                other.tables.pop(table.table, None)
            await self._playing.play(device, table, dice.choice(_AIMS), dice, moves)
            self._journal.put_away(device, table.table)
