"""What the host can do about players and results. Boards and rooms follow in the background."""

from samedeal.model.players import Bar, StoredPlayer
from samedeal.model.tables import Summary
from samedeal.play.players.devices import Devices
from samedeal.play.players.names import clean_name, look
from samedeal.play.tables.cache import no_such_table
from samedeal.store import Store, keys
from samedeal.words import refusal
from samedeal_protocol import Code
from samedeal_protocol.resources import SignInCode


class Moderation:
    """Methods raise `Refused` if they cannot do as asked."""

    def __init__(self, store: Store, devices: Devices) -> None:
        self._store = store
        self._devices = devices

    async def search(self, text: str) -> list[StoredPlayer]:
        """Everyone whose name holds the text, oldest first. It reads every player."""
        found = [
            player
            async for player in self._store.players.everyone()
            if look(text.strip()) in look(player.name) and player.barred != "erased"
        ]
        return sorted(found, key=lambda player: player.created_ms)

    async def player(self, who: str) -> StoredPlayer:
        """By id, or by a name that only one player has."""
        if keys.is_id(who) and (player := await self._store.players.read(who)):
            return player
        named = [each for each in await self.search(who) if look(each.name) == look(who.strip())]
        if not named:
            raise refusal(Code.NOT_FOUND, "no_such_player")
        if len(named) > 1:
            ids = ", ".join(each.id for each in named[:10])
            raise refusal(Code.BAD_REQUEST, "ambiguous_player", players=len(named), ids=ids)
        return named[0]

    async def rename(self, player: StoredPlayer, name: str, max_length: int) -> str:
        name = clean_name(name, max_length)
        await self._store.players.rename(player.id, name, by_host=True)
        await self._store.reports.dismiss(player.id)
        return name

    async def unlock_name(self, player: StoredPlayer) -> None:
        await self._store.players.unlock_name(player.id)

    async def bar(self, player: StoredPlayer, barred: Bar | None) -> None:
        await self._store.players.bar(player.id, barred)
        if barred:
            await self._store.reports.dismiss(player.id)

    async def remove_result(self, table_id: str) -> Summary:
        """The game stays, and so a daily attempt stays used, but it no longer counts."""
        if (game := await self._store.tables.current_summary(table_id)) is None:
            raise no_such_table()
        if game.spec.bot:
            raise refusal(Code.BAD_REQUEST, "result_of_a_bot")
        if game.ended_ms is None:
            raise refusal(Code.BAD_REQUEST, "no_result_yet")
        await self._store.tables.void(game.spec)
        return game

    async def rescue(self, player: StoredPlayer) -> SignInCode:
        return await self._devices.issue(player.id, "rescue")
