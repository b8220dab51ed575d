"""Identity without sign-up: a secret token, of which only the hash is stored."""

import hashlib
import hmac
import secrets
from dataclasses import dataclass, field, replace
from datetime import date

from samedeal.model.players import StoredPlayer
from samedeal.play.players.blocklist import Blocklist
from samedeal.play.players.names import clean_name
from samedeal.settings import Settings
from samedeal.store import keys
from samedeal.store.players import PlayerStore
from samedeal.words import refusal
from samedeal_protocol import Code, NewPlayer, Refused
from samedeal_protocol.messages import Look, Player


@dataclass(frozen=True, slots=True)
class Caller:
    """A player who has shown the token whose hash is `token_hash`."""

    id: str
    name: str
    salt: str = field(repr=False)
    token_hash: str = field(default="", repr=False)
    look: Look | None = None

    @property
    def public(self) -> Player:
        return Player(self.id, self.name)

    def entropy(self, purpose: str, key: str | None) -> bytes:
        """Bytes that nobody can guess: the same for the same `key`, and new without one.

        Ids are made from these, which is why a repeated request finds what it made before.
        """
        if key is None:
            return secrets.token_bytes(32)
        return hmac.digest(self.salt.encode(), f"{purpose}:{key}".encode(), "sha256")

    def own_id(self, purpose: str, key: str | None) -> str:
        """An id under the player's hash tag."""
        return keys.make_id(keys.tag_of_id(self.id), self.entropy(purpose, key))

    def daily_table(self, game: str, day: date) -> str:
        return self.own_id("daily", f"{game}:{day}")


class Players:
    def __init__(self, store: PlayerStore, blocklist: Blocklist, settings: Settings) -> None:
        self._store = store
        self._blocklist = blocklist
        self._settings = settings

    async def create(self, name: str, ticket: str | None = None) -> NewPlayer:
        """The same secret `ticket` gives the same player. Raises `Refused` for a bad name."""
        name = self._blocklist.check(clean_name(name, self._settings.max_name_length))
        secret = (ticket or new_ticket()).encode(errors="replace")
        entropy, proof = (hmac.digest(secret, use, "sha256") for use in (b"id", b"token"))
        player_id = keys.make_id(keys.TAGS[entropy[-1] % len(keys.TAGS)], entropy)
        token = f"{player_id}.{proof[:16].hex()}"
        await self._store.create(player_id, name, secrets.token_hex(16), hashed(token))
        try:
            return NewPlayer((await self.identify(token)).public, token)
        except Refused:
            # The ticket was used before, and its token has been signed out since.
            return await self.create(name)

    async def identify(self, token: str | None) -> Caller:
        """Raises `Refused` unless the token is that of a player who may play."""
        if token and token.isascii():
            player, token_hash = await self._store.read(claimed_id(token)), hashed(token)
            if player and token_hash in player.token_hashes:
                check_not_banned(player)
                return Caller(player.id, player.name, player.salt, token_hash, player.look)
        raise not_signed_in()

    async def rename(self, caller: Caller, name: str) -> Caller:
        # A form may send back a name that was taken before its word was blocked.
        if (name := clean_name(name, self._settings.max_name_length)) != caller.name:
            self._blocklist.check(name)
        if not await self._store.rename(caller.id, name):
            raise refusal(Code.FORBIDDEN, "name_locked")
        return replace(caller, name=name)

    async def choose_look(self, caller: Caller, look: Look) -> Caller:
        await self._store.choose_look(caller.id, look)
        return replace(caller, look=look)

    async def erase(self, caller: Caller) -> None:
        """Signs the player out for good. Their data is then deleted in the background."""
        await self._store.bar(caller.id, "erased")


def new_ticket() -> str:
    return secrets.token_hex(24)


def new_token(player_id: str) -> str:
    """The token names its player, so that one key holds both."""
    return f"{player_id}.{secrets.token_urlsafe(24)}"


def claimed_id(token: str) -> str:
    return token.partition(".")[0]


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def check_not_banned(player: StoredPlayer) -> None:
    if player.barred == "banned":
        raise refusal(Code.FORBIDDEN, "banned")
    if player.barred:
        raise not_signed_in()


def not_signed_in() -> Refused:
    return refusal(Code.UNAUTHORIZED, "not_signed_in")
