"""The titles that links unfurl with. Each raises `Refused` for a link that leads nowhere."""

from collections.abc import Awaitable, Callable, Mapping

from samedeal.model.rooms import StoredRoom
from samedeal.play.rooms.roster import member
from samedeal.play.services import Play
from samedeal.words import in_language


def host_name(room: StoredRoom) -> str | None:
    host = member(room, room.roster.host)
    return host.name if host else None


async def _room(play: Play, language: str, code: str) -> str | None:
    host = host_name(await play.rooms.find(code))
    return host and in_language(language, "page.room_title", host=host)


async def _club(play: Play, language: str, invite: str) -> str | None:
    return in_language(
        language, "page.club_title", club=(await play.clubs.invited(None, invite)).name
    )


async def _challenge(play: Play, language: str, challenge_id: str) -> str | None:
    name = await play.challenges.challenger(challenge_id)
    return name and in_language(language, "page.challenge_title", name=name)


# By the first part of the link's path.
TITLES: Mapping[str, Callable[[Play, str, str], Awaitable[str | None]]] = {
    "r": _room,
    "join": _club,
    "c": _challenge,
}
