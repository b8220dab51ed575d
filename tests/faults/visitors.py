"""Players who come, take part in everything once, and then meet a fate.

Whether a rating includes someone depends on whether they were barred before it was worked out. So
a visitor's first race is rated before anything befalls them, and their second is unrated.
"""

import asyncio
import itertools
from dataclasses import replace

from samedeal_protocol import Refused, requests
from tests.faults.api import call, get, refusal_of
from tests.faults.journal import Arranged, Device, Finding, Line
from tests.faults.racing import HostedRace, as_host

# These end the visitor's game in the second race. The others follow the host's removing them.
_ENDING_A_GAME = ("self deletion", "deletion", "ban", "lifted ban")


class Visitors:
    def __init__(self, plan, journal, site, activities, moderation):
        self._plan = plan
        self._journal = journal
        self._site = site
        self._playing, self._racing, self._solos, self._challenges, self._clubs = activities
        self._moderation = moderation
        self._fates = itertools.cycle(plan.fates)

    async def visit(self, regulars, dice):
        fate, journal = next(self._fates), self._journal
        token = await self._sign_up()
        address = ("127.0.0.1", self._site.port)
        async with Line(address) as line, Device(line, token, journal) as visitor:
            player = visitor.player.id
            async with journal.changing:
                await self._clubs.rename(visitor, dice)
                await self._clubs.join(dice.choice(list(journal.register.clubs)), player)
            await call(self._site, regulars[0].token, "POST", "/site/report", {"player": player})
            code = await self._racing.gather([*regulars, visitor])
            game = self._short_game(dice)
            members = [*regulars, visitor]
            race = HostedRace(code, 1, game, members, members, "played out")
            async with asyncio.TaskGroup() as tasks:
                for activity in (self._play_daily, self._set_challenge, self._take_challenge):
                    own_dice = self._plan.dice("visitor", dice.random())
                    tasks.create_task(activity(visitor, regulars[0], own_dice))
                await self._racing.hold(race, Arranged.of(race), dice)
            await self._moderation.counted(visitor.rooms[code].race_id)
            await self._last_race(replace(race, number=2), visitor, fate, dice)
            await self._racing.disperse(regulars, code)

    def _short_game(self, dice):
        """The sooner a visit is over, the more fates a run has."""
        return dice.choice(self._playing.repertoire.short_games)

    async def _sign_up(self):
        """Returns the token of a second device, which has signed the first one out."""
        site, journal = self._site, self._journal
        async with journal.changing:
            made = await call(site, None, "POST", "/players", {"name": "Newcomer"})
            code = (await call(site, made["token"], "POST", "/me/recovery-code"))["code"]
            token = (await call(site, None, "POST", "/sessions", {"code": code}))["token"]
            await call(site, token, "DELETE", "/me/other-devices")
            journal.arrive(made["player"]["id"], "Newcomer", token)
        if not await refusal_of(get(site, made["token"], "/me")):
            journal.troubles.append(Finding("signed out", f"{made['player']} kept an old token"))
        if not await refusal_of(call(site, None, "POST", "/sessions", {"code": code})):
            journal.troubles.append(Finding("signed out", f"{made['player']} kept an old code"))
        return token

    async def _play_daily(self, visitor, _, dice):
        table = await visitor.daily(self._short_game(dice))
        await self._playing.play(visitor, table, dice.choice(("win", "win", "walk away")), dice)
        self._journal.put_away(visitor, table.table)

    async def _set_challenge(self, setter, taker, dice):
        aim = dice.choice(("win", "resign"))
        table, moves = await self._solos.game(setter, aim, dice, self._short_game(dice))
        await self._challenges.hold(setter, table.table, moves, [[taker]], dice)

    async def _take_challenge(self, visitor, regular, dice):
        await self._set_challenge(regular, visitor, dice)

    async def _last_race(self, race, visitor, fate, dice):
        """The visitor stops in mid-game, and the race goes on until their fate ends that game."""

        async def befall():
            if fate not in _ENDING_A_GAME:
                await self._remove(race, visitor)
                # If a midnight has cut the race off, that ends the visitor's game only now.
                await self._moderation.counted(race.members[0].rooms[race.room].race_id)
            async with self._journal.changing:
                await getattr(self._moderation, fate.replace(" ", "_"))(visitor, dice)
            self._journal.occasions[f"fate: {fate}"] += 1

        await as_host(race.members, requests.RoomHeadStart(race.room, visitor.player.id, 1))
        race = replace(race, aims={visitor: "walk away"}, exits={visitor: befall})
        await self._racing.hold(race, Arranged.of(race, {visitor: 1}), dice)

    async def _remove(self, race, visitor):
        try:
            await as_host(race.members, requests.RoomKick(race.room, visitor.player.id))
            self._journal.removed_from.add((race.room, race.number, visitor.player.id))
        except Refused as refusal:
            # A jump of the clock can have made them the host.
            if refusal.reason != "cannot_remove_self":
                raise
            await self._racing.disperse([visitor], race.room)
