"""What becomes of visitors: the host's commands, and deleting oneself."""

from samedeal_protocol import Refused
from tests.faults.api import call, get, refusal_of
from tests.faults.snapshot import own_tables, read_table

_REFUSAL = {"banned": "banned", "deleted": "not_signed_in", None: None}


class Moderation:
    """A method for each of `plan.FATES`, whose caller holds `journal.changing`."""

    def __init__(self, plan, journal, site, store, command):
        self._plan = plan
        self._journal = journal
        self._register = journal.register
        self._site = site
        self._store = store
        self._command = command

    async def self_deletion(self, visitor, _):
        await self._keep_tables(visitor)
        await refusal_of(call(self._site, visitor.token, "DELETE", "/me"))
        await self.counted(visitor.player.id)
        await self._shut_out(visitor, "deleted")

    async def deletion(self, visitor, _):
        await self._keep_tables(visitor)
        await self._bar(visitor, "deleted", "delete", "--yes")
        await self._shut_out(visitor, "deleted")

    async def ban(self, visitor, _):
        await self._bar(visitor, "banned", "ban")
        await self._shut_out(visitor, "banned")

    async def lifted_ban(self, visitor, dice):
        await self.ban(visitor, dice)
        await self._bar(visitor, None, "unban")
        del self._register.barred[visitor.player.id]

    async def forced_rename(self, visitor, _):
        player = visitor.player.id
        name = f"Was {self._register.names[player].split()[1]}"

        async def renamed():
            return (await get(self._site, visitor.token, "/me"))["player"]["name"] == name

        await self._admin(renamed, "rename", player, name)
        self._journal.name(player, name)

    async def removed_result(self, visitor, _):
        """One of each kind of game."""

        async def played():
            careers = (await get(self._site, visitor.token, "/me"))["careers"]
            return sum(career["played"] for career in careers)

        async def fewer():
            return await played() < before

        tables = [await read_table(self._store, table) for table in sorted(visitor.dealt)]
        ended = [table for table in tables if table.ended_ms]
        for table in ended:
            await self.counted(table.id)
        for table in {table.kind: table for table in ended}.values():
            before = await played()
            await self._admin(fewer, "remove-result", table.id)
            self._register.removed_results.add(table.id)

    async def _keep_tables(self, visitor):
        """Rivals' places and ratings cannot be recounted without them."""
        # A request for a daily that is sent again after midnight leaves an attempt unseen.
        for table in visitor.dealt | await own_tables(self._store, visitor.player.id):
            self._journal.deleted_tables[table] = await read_table(self._store, table)

    async def _bar(self, visitor, how, command, *flags):
        async def barred():
            return await refusal_of(get(self._site, visitor.token, "/me")) == _REFUSAL[how]

        await self._admin(barred, command, visitor.player.id, *flags)

    async def _admin(self, took_effect, command, subject, *words):
        """A command waits for no replica, so it is given until a server shows its effect."""
        async with self._plan.patiently(f"admin {command} {subject} to take effect"):
            while True:
                await self._command("admin", command, subject, *words)
                await self.counted(subject)
                if await took_effect():
                    return await self.counted(subject)

    async def counted(self, subject):
        """Waits until no event about that player, table or race is pending."""
        await self._store.handled(lambda event, _: event.endswith(subject))

    async def _shut_out(self, visitor, how):
        self._register.bar(visitor.player.id, how)
        async with self._plan.patiently(f"the socket of a {how} player to close"):
            try:
                await visitor.until(lambda: False)
            except Refused as refusal:
                if refusal.reason != _REFUSAL[how]:
                    raise
