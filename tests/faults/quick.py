"""How simulated players ask for quick races, a wave of them at a time."""

import asyncio
import itertools

from samedeal_protocol import requests
from tests.faults.plan import QUICK_WAIT_S

FULL = 8


class QuickRaces:
    """A wave holds `steady_clock` until it has been seated and its races have started.

    If the clock jumped by a day before that, everyone in a lobby would seem to have gone.
    """

    def __init__(self, plan, journal, racing):
        self._plan = plan
        self._journal = journal
        self._racing = racing
        self._waves = itertools.cycle(("rush", "alone", "trickle"))
        self.steady_clock = asyncio.Lock()

    async def wave(self, players, dice):
        """A rush is too many for one room. A trickle wants several games, and spans two lobbies."""
        wave, games = next(self._waves), self._plan.games
        count = {"rush": dice.randint(FULL + 2, len(players)), "alone": 1}.get(wave)
        come = dice.sample(players, count or dice.randint(3, FULL))
        game = dice.choice(games)
        async with asyncio.TaskGroup() as tasks, self.steady_clock:
            lobbies = []
            for devices in come:
                own_dice = self._plan.dice("quick", dice.random())
                devices = dice.sample(devices, len(devices))
                if wave == "trickle":
                    waiting = self._stroll_in(devices, dice.choice(games), own_dice)
                else:
                    waiting = self._wait_for_start(devices, game, own_dice)
                lobbies.append(tasks.create_task(waiting))
                tasks.create_task(self._race(lobbies[-1], devices[0], own_dice))
            await asyncio.wait(lobbies)

    async def _stroll_in(self, devices, game, dice):
        await asyncio.sleep(dice.uniform(0, 1.5 * QUICK_WAIT_S))
        if dice.random() < 0.8:
            return await self._wait_for_start(devices, game, dice)
        code = await self._take_seat(devices[0], game)
        await self._leave_lobby(devices[0], code)
        return None

    async def _take_seat(self, device, game):
        async with self._plan.patiently(f"a quick seat at {game}"):
            return (await device.quick(game)).room

    async def _wait_for_start(self, devices, game, dice):
        """Returns the room's code."""
        device, other = devices
        code = await self._take_seat(device, game)
        async with self._plan.patiently(f"the quick race of {code} to start"):
            await device.until(lambda: device.rooms[code].phase != "lobby")
            if dice.random() < 0.5:
                await self._ask_again(other, device.last_quick, code)
        return code

    async def _ask_again(self, other, request, code):
        """The same request on another socket, as after a reply that was lost for a long time."""
        again = (await other.request(request)).room
        if again == code:
            await other.request(requests.RoomUnwatch(code))
        else:
            await self._leave_lobby(other, again)

    async def _leave_lobby(self, device, code):
        self._journal.quick_leavers.add((code, device.player.id))
        await self._racing.disperse([device], code)

    async def _race(self, lobby, device, dice):
        """Nobody walks away, as there is no host to end the race."""
        if (code := await lobby) is None:
            return
        people = [row.player.id for row in device.rooms[code].standings if not row.bot]
        if device.player.id in people:
            await self._racing.run_in(device, code, 1, dice.choice(("win", "win", "resign")), dice)
        await self._racing.see_results(device, code, 1)
        await self._racing.disperse([device], code)
        if len(people) == 1 or len(people) >= FULL:
            self._journal.occasions["raced alone" if len(people) == 1 else "filled a room"] += 1
