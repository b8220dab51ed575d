"""Who is in a room and who hosts it. Each function gives the next roster, or raises `Refused`."""

from msgspec.structs import replace

from samedeal.model.players import Appearance
from samedeal.model.rooms import Person, Roster, StoredRoom
from samedeal.play.players.identity import Caller
from samedeal.play.rooms.people import person_among, updated
from samedeal.words import english, refusal
from samedeal_protocol import Code

_MOST_REMEMBERED = 200
_MOST_BOTS = 7


def member(room: StoredRoom, player_id: str) -> Person | None:
    return next((person for person in room.roster.members if person.id == player_id), None)


def knows(room: StoredRoom, player_id: str) -> bool:
    """Whether the player is a member, or has been in the room or watched it."""
    roster = room.roster
    return player_id in (*roster.known, *roster.let_back) or member(room, player_id) is not None


def check_member(room: StoredRoom, caller: Caller) -> None:
    if member(room, caller.id) is None:
        _check_not_removed(room.roster, caller)
        raise refusal(Code.FORBIDDEN, "not_in_room")


def check_open(roster: Roster, max_size: int) -> None:
    """Whether anyone new may come in."""
    if roster.quick_ms:
        raise refusal(Code.FORBIDDEN, "quick_room_closed")
    if roster.locked:
        raise refusal(Code.FORBIDDEN, "room_locked")
    _check_space(roster, max_size)


def check_host(room: StoredRoom, caller: Caller) -> None:
    check_member(room, caller)
    if room.roster.quick_ms:
        raise refusal(Code.FORBIDDEN, "quick_room_has_no_host")
    if room.roster.host != caller.id:
        raise refusal(Code.FORBIDDEN, "not_host")


def check_between_races(room: StoredRoom) -> None:
    if room.running:
        raise refusal(Code.BAD_REQUEST, "only_between_races")


def named_member(room: StoredRoom, player_id: str) -> Person:
    if (person := member(room, player_id)) is None:
        raise refusal(Code.NOT_FOUND, "player_not_in_room")
    return person


def joined(room: StoredRoom, caller: Caller, max_size: int) -> Roster:
    """With the caller seated. One who returns keeps their seat, under their present name."""
    roster = room.roster
    if member(room, caller.id):
        return renamed(room, caller)
    _check_not_removed(roster, caller)
    if caller.id in roster.let_back:
        _check_space(roster, max_size)
    else:
        check_open(roster, max_size)
    return replace(
        with_member(room, caller),
        host=roster.host if roster.members else caller.id,
        let_back=_forgetting(roster.let_back, caller.id),
    )


def with_member(room: StoredRoom, caller: Caller) -> Roster:
    person = person_among(_others(room, caller.id), caller.id, caller.name, caller.look)
    return replace(room.roster, members=(*room.roster.members, person))


def watched(room: StoredRoom, caller: Caller) -> Roster:
    """With the caller known as a watcher."""
    roster = room.roster
    _check_not_removed(roster, caller)
    if knows(room, caller.id):
        return roster
    if roster.locked:
        raise refusal(Code.FORBIDDEN, "room_locked")
    return replace(roster, known=_remembering(roster.known, caller.id))


def renamed(room: StoredRoom, caller: Caller) -> Roster:
    """With the caller's present name and look."""
    roster, seated = room.roster, member(room, caller.id)
    if seated is None or (seated.name, seated.look) == (caller.name, caller.look):
        return roster
    person = updated(seated, _others(room, caller.id), Appearance(caller.name, caller.look))
    return replace(roster, members=tuple(person if p is seated else p for p in roster.members))


def with_bot(room: StoredRoom, bot_id: str, level: str, max_size: int) -> Roster:
    roster = room.roster
    if member(room, bot_id) or bot_id in roster.banned:
        return roster
    _check_space(roster, max_size)
    if sum(bool(person.bot) for person in roster.members) >= _MOST_BOTS:
        raise refusal(Code.ROOM_FULL, "too_many_bots", most=_MOST_BOTS)
    bot = person_among(_others(room, bot_id), bot_id, english(f"name.bot.{level}"), None, level)
    return replace(roster, members=(*roster.members, bot))


def without(room: StoredRoom, player_id: str) -> Roster:
    """With a player gone. The host's role goes to the longest seated, online if possible."""
    roster = room.roster
    if member(room, player_id) is None:
        return roster
    members = tuple(person for person in roster.members if person.id != player_id)
    people = tuple(person for person in members if not person.bot)
    host = roster.host
    if host == player_id and people:
        host = _first_online(room, people) or people[0].id
    return replace(
        roster,
        members=members if people else (),
        host=host,
        ready=roster.ready - {player_id},
        locked=roster.locked and bool(people),
        sitting_out=roster.sitting_out - {player_id},
        known=_remembering(roster.known, player_id),
    )


def kicked(room: StoredRoom, player_id: str) -> Roster:
    if player_id in room.roster.banned:
        return room.roster
    if player_id == room.roster.host:
        raise refusal(Code.BAD_REQUEST, "cannot_remove_self")
    banned = _remembering(room.roster.banned, named_member(room, player_id).id)
    return replace(without(room, player_id), banned=banned, known=room.roster.known)


def let_back(room: StoredRoom, player_id: str) -> Roster:
    roster = room.roster
    if player_id not in roster.banned:
        return roster
    banned = _forgetting(roster.banned, player_id)
    return replace(roster, banned=banned, let_back=_remembering(roster.let_back, player_id))


def sitting_out(room: StoredRoom, caller: Caller, out: bool) -> Roster:
    check_member(room, caller)
    roster = room.roster
    if not out:
        return replace(roster, sitting_out=roster.sitting_out - {caller.id})
    ready = roster.ready - {caller.id}
    return replace(roster, sitting_out=roster.sitting_out | {caller.id}, ready=ready)


def handed_to(room: StoredRoom, caller: Caller, player_id: str) -> Roster:
    roster = room.roster
    if (roster.former_host, roster.host) == (caller.id, player_id):
        return roster
    check_host(room, caller)
    check_between_races(room)
    if named_member(room, player_id).bot:
        raise refusal(Code.BAD_REQUEST, "bot_cannot_host")
    return replace(roster, host=player_id, former_host=caller.id)


def hand_over_due_ms(room: StoredRoom, away_ms: int) -> int | None:
    """When an absent host loses the role, if there is anyone here to take it.

    The wait starts anew after the room has stood empty: an outage may have kept everyone out.
    """
    host = room.roster.host
    if not host or host in room.online or _first_online(room, room.roster.members) is None:
        return None
    return max(room.last_seen_ms.get(host, 0), room.occupied_ms) + away_ms


def handed_over(room: StoredRoom) -> Roster:
    return replace(room.roster, host=_first_online(room, room.roster.members) or room.roster.host)


def _check_not_removed(roster: Roster, caller: Caller) -> None:
    if caller.id in roster.banned:
        raise refusal(Code.FORBIDDEN, "removed_from_room")


def _check_space(roster: Roster, max_size: int) -> None:
    if len(roster.members) >= max_size:
        raise refusal(Code.ROOM_FULL, "room_full", most=max_size)


def _first_online(room: StoredRoom, members: tuple[Person, ...]) -> str | None:
    return next((person.id for person in members if person.id in room.online), None)


def _remembering(ids: tuple[str, ...], latest: str) -> tuple[str, ...]:
    return (*_forgetting(ids, latest), latest)[-_MOST_REMEMBERED:]


def _forgetting(ids: tuple[str, ...], unwanted: str) -> tuple[str, ...]:
    return tuple(each for each in ids if each != unwanted)


def _others(room: StoredRoom, player_id: str) -> list[Person]:
    """Everyone else who is shown in the room or in its standings."""
    racers = [seat.person for seat in room.race.lineup.seats] if room.race else []
    shown = {person.id: person for person in (*racers, *room.roster.members)}
    return [person for person in shown.values() if person.id != player_id]
