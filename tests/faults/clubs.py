"""How simulated players found clubs, come and go in them, and change their names."""

import asyncio
import itertools
from datetime import UTC, datetime, time, timedelta
from typing import get_args

from samedeal.store import keys
from samedeal_protocol import Refused, requests
from tests.faults.api import call, get
from tests.faults.journal import Closing
from tests.faults.register import Club
from tests.faults.stores import until

_BETWEEN_CHANGES_S = 0.5


class Clubs:
    """The first club is large and plays every game. The others are small, and have chosen a few."""

    def __init__(self, plan, journal, site, store, chat):
        self._plan = plan
        self._journal = journal
        self._site = site
        self._store = store
        self._chat = chat
        self._clubs = journal.register.clubs
        self._drifters = {}
        self._serials = itertools.count()

    async def found(self, players):
        games = list(dict.fromkeys(self._plan.games))
        for number in range(self._plan.clubs):
            dice = self._plan.dice("club", number)
            owner, *others = dice.sample(players, 6 if number else len(players) * 2 // 3)
            named = {"name": f"Club {number}", "key": str(number)}
            club = (await self._ask(owner, "POST", "/clubs", named))["id"]
            chosen = dice.sample(games, min(len(games), 3)) if number else []
            best_days = 20 if number else 2
            choices = {"games": chosen, "league_days": best_days}
            await self._ask(owner, "PATCH", f"/clubs/{club}", choices)
            hook = {"url": self._chat.url_of(club), "service": "mattermost"}
            await self._ask(owner, "POST", f"/site/webhook/{club}", hook)
            members = {owner: self._journal.days[-1]}
            self._clubs[club] = Club(owner, tuple(chosen or games), best_days, members)
            self._drifters[club] = others[-4:]
            await asyncio.gather(*(self.join(club, player) for player in others[:-2]))

    async def stir(self, device, dice):
        """Several join or leave one club at once, while the device's player takes a new name."""
        await asyncio.sleep(dice.uniform(0, 2 * _BETWEEN_CHANGES_S))
        club = dice.choice(list(self._clubs))
        owner, members = self._clubs[club].owner, self._clubs[club].members
        removing = dice.random() < 0.3
        async with self._journal.changing:
            await asyncio.gather(
                self.rename(device, dice),
                *(
                    self._part(club, player, owner if removing else player)
                    if player in members
                    else self.join(club, player)
                    for player in dice.sample(self._drifters[club], dice.randint(1, 3))
                ),
            )
            if removing:
                await self._ask(owner, "POST", f"/clubs/{club}/invite")

    async def join(self, club, player):
        owner = self._journal.tokens[self._clubs[club].owner]
        invite = (await get(self._site, owner, f"/clubs/{club}"))["invite"]
        await self._ask(player, "POST", f"/invites/{invite}")
        self._clubs[club].members[player] = self._journal.days[-1]
        self._journal.occasions["clubs joined"] += 1

    async def rename(self, device, dice):
        """No name is part of another, so the checker can search the store for one."""
        name, player = f"Name {next(self._serials)}x", device.player.id
        look = {"colour": dice.randrange(10), "emblem": dice.choice(get_args(requests.Emblem))}
        await device.request(requests.Rename(name))
        await device.choose_look(**look)
        self._journal.name(player, name)
        self._journal.register.looks[player] = look
        self._journal.occasions["renames"] += 1

    async def see_closed(self, day):
        """Waits for what follows the day's close, and notes who was in which club then."""
        if not self._clubs:
            return
        closes = datetime.combine(day + timedelta(days=1), time(1), UTC)
        await self._store.handled(lambda _, due_ms: due_ms <= closes.timestamp() * 1000)
        # Those that came too early have been put off.
        subjects = (f":{day}:0", *([f":{day:%Y-%m}"] if closes.day == 1 else ()))
        await self._store.handled(lambda event, _: event.endswith(subjects))
        tried = {club for club in self._clubs if await self._has_tried(club, day)}
        self._journal.closings[day] = Closing(self._journal.register.as_it_stands(), tried)

    async def _has_tried(self, club, day):
        """A try that a fault cut short shows only in its claim."""
        key = keys.post(club, f"{day}:0")

        async def looked():
            return [await (await self._store.primary(key)).client.exists(key)]

        return (await until(looked))[0]

    async def _part(self, club, player, asker):
        try:
            await self._ask(asker, "DELETE", f"/clubs/{club}/members/{player}")
        except Refused as refusal:
            # These answer a repeat, when the first reply was lost.
            if refusal.reason not in ("no_such_club", "player_not_in_club"):
                raise
        del self._clubs[club].members[player]
        self._journal.occasions["clubs left"] += 1

    async def _ask(self, player, *request):
        return await call(self._site, self._journal.tokens[player], *request)
