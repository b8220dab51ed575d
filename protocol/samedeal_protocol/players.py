"""Making a player, the step before a socket can be opened."""

import msgspec

from samedeal_protocol import rest
from samedeal_protocol.messages import Player
from samedeal_protocol.resources import Joining


class NewPlayer(msgspec.Struct, frozen=True):
    """The token is the identity: keep it to be the same player next time."""

    player: Player
    token: str


async def create_player(url: str, name: str, *, invite: str | None = None) -> NewPlayer:
    """Makes a player on the server at `url`, such as ``http://127.0.0.1:8080``.

    A private site wants an `invite`.

    Raises:
        Refused: The name or the invitation is not acceptable.
        OSError: No SameDeal server answers there.
    """
    return await rest.call(url, "/players", NewPlayer, body=Joining(name, invite))
