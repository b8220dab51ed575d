"""Players: a name, a look, a private salt, and the hashes of their tokens and sign-in codes."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import Any

from samedeal.model.players import Appearance, Bar, CodeKind, Reference, StoredPlayer
from samedeal.store import keys
from samedeal.store.players.directory import Directory, decode_look
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.lua import even_when_full
from samedeal.store.redis.replies import as_json, paired, under
from samedeal.store.redis.scan import keys_of_kind
from samedeal_protocol.messages import Look

_KEY_OF = {"table": keys.table, "room": keys.room}
_MOST_DEVICES = 20


class PlayerStore:
    """Whatever changes who is signed in, or under what name, is also sent as news."""

    def __init__(self, link: RedisLink, keep_ms: int) -> None:
        self._link = link
        self._keep_ms = keep_ms
        self.directory = Directory(link)

    async def create(self, player_id: str, name: str, salt: str, token_hash: str) -> None:
        await self._run("player_create", player_id, name=name, salt=salt, token_hash=token_hash)

    async def read(self, player_id: str) -> StoredPlayer | None:
        if not keys.is_id(player_id):
            return None
        found = paired(await self._link.call("HGETALL", keys.player(player_id)))
        if not found:
            return None
        codes = {kind: text.split() for kind, text in under("code:", found).items()}
        return StoredPlayer(
            player_id,
            found["name"],
            found["salt"],
            int(found["created_ms"]),
            found.get("barred"),
            frozenset(under("token:", found)),
            {kind: (code_hash, int(until)) for kind, (code_hash, until) in codes.items()},
            decode_look(found.get("look")),
            "name_locked" in found,
        )

    async def everyone(self) -> AsyncIterator[StoredPlayer]:
        async for batch in keys_of_kind(self._link, "player"):
            for player in await asyncio.gather(*(self.read(keys.name_in(key)) for key in batch)):
                if player:
                    yield player

    async def appearances(self, player_ids: Iterable[str]) -> dict[str, Appearance]:
        """Leaves out those who are gone or banned."""
        return await self.directory.read(player_ids)

    async def names(self, player_ids: Iterable[str]) -> dict[str, str]:
        """As `appearances`."""
        return {each: shown.name for each, shown in (await self.appearances(player_ids)).items()}

    async def choose_look(self, player_id: str, look: Look) -> None:
        """Rooms are updated in the background."""
        await self._run("player_look", player_id, look=as_json(look))
        await self.directory.renew(player_id)

    async def rename(self, player_id: str, name: str, *, by_host: bool = False) -> bool:
        """False if the name is locked. Rooms are updated in the background.

        The host's rename also reaches past races, and locks the name.
        """
        done = await self._run("player_rename", player_id, name=name, by_host=by_host)
        await self.directory.renew(player_id)
        return bool(done)

    async def unlock_name(self, player_id: str) -> None:
        await self._link.call("HDEL", keys.player(player_id), "name_locked")

    async def bar(self, player_id: str, barred: Bar | None) -> None:
        """Also lists the player as pending. Nothing undoes ``erased``."""
        with even_when_full():
            await self._run("player_bar", player_id, barred=barred)
        await self.directory.renew(player_id)

    async def keep(self, player_id: str, reference: tuple[Reference, str] | None = None) -> None:
        """Stops the player from expiring, and stores a reference to a table or room of theirs."""
        name = ":".join(reference) if reference else None
        first, old = await self._run("player_keep", player_id, reference=name)
        if first:
            await self.directory.add(player_id)
        if old:
            # Checking one old reference for each new one is enough to clear out the expired.
            kind, _, subject = old.partition(":")
            if not await self._link.call("EXISTS", _KEY_OF[kind](subject)):
                await self._link.call("ZREM", keys.references(player_id), old)

    async def forget_table(self, player_id: str, table_id: str) -> None:
        """Drops the reference to a table, once the player's career lists it."""
        await self._link.call("ZREM", keys.references(player_id), f"table:{table_id}")

    async def references(self, player_id: str, kind: Reference, among: int = 0) -> list[str]:
        """The ids of the player's tables or rooms, the latest first.

        With `among`, only those that are among so many of their latest references.
        """
        notes = await self._link.call("ZRANGE", keys.references(player_id), 0, among - 1, "REV")
        return list(under(f"{kind}:", dict.fromkeys(notes, "")))

    async def issue_code(
        self, player_id: str, kind: CodeKind, code_hash: str, for_ms: int | None
    ) -> int | None:
        """Replaces the player's code of that kind. Returns when it expires."""
        expiry = ("PX", for_ms) if for_ms else ()
        await self._link.call("SET", keys.sign_in_code(code_hash), player_id, *expiry)
        until_ms, *old = await self._run(
            "player_code", player_id, kind=kind, code_hash=code_hash, for_ms=for_ms
        )
        await self._drop_codes(old)
        return int(until_ms) or None

    async def code_holder(self, code_hash: str) -> StoredPlayer | None:
        """Whom a code was made for. Only their `codes` say whether it still counts."""
        player_id = await self._link.call("GET", keys.sign_in_code(code_hash))
        return await self.read(player_id) if player_id else None

    async def redeem(self, player_id: str, kind: str, code_hash: str, token_hash: str) -> bool:
        """Adds a token if the code counts. A code that can expire is used up."""
        added = await self._run(
            "player_redeem",
            player_id,
            kind=kind,
            code_hash=code_hash,
            token_hash=token_hash,
            most_devices=_MOST_DEVICES,
        )
        return bool(added)

    async def sign_out(self, player_id: str, token_hash: str) -> None:
        await self._run("player_drop_token", player_id, token_hash=token_hash)

    async def sign_out_others(self, player_id: str, token_hash: str) -> None:
        """Cancels every other token, and every code, as any of them could have been stolen."""
        await self._drop_codes(await self._run("player_sign_out", player_id, token_hash=token_hash))

    async def delete(self, player: StoredPlayer) -> None:
        await self._drop_codes(code_hash for code_hash, _ in player.codes.values())
        lists = keys.references, keys.memberships, keys.own_challenges, keys.takers, keys.seen
        await self._link.call("DEL", keys.player(player.id), *(key(player.id) for key in lists))

    async def note_erasure(self) -> None:
        """Tells the private Redis to rewrite its file, which still has all that was deleted."""
        await self._link.run("erasure_note", [keys.ERASED])

    async def _drop_codes(self, code_hashes: Iterable[str]) -> None:
        for code_hash in code_hashes:
            await self._link.call("DEL", keys.sign_in_code(code_hash))

    async def _run(self, script: str, player_id: str, **args: object) -> Any:
        return await self._link.run(
            script,
            [
                keys.player(player_id),
                keys.references(player_id),
                keys.pending(keys.tag_of_id(player_id)),
            ],
            player=player_id,
            keep_ms=self._keep_ms,
            **args,
        )
