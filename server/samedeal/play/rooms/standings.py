"""The standings of a race, and what it adds to the room's tally."""

from collections.abc import Iterable

from samedeal.model.deals import HINT_COST_MS
from samedeal.model.ranking import Result
from samedeal.model.rooms import Person, Race, StoredRoom
from samedeal.model.series import Tally
from samedeal.model.tables import status_in
from samedeal_protocol.messages import Player, Standing


def standings(room: StoredRoom) -> tuple[Standing, ...]:
    """The current race, best first. Before the first race, everyone in the lobby."""
    if room.race:
        return standings_of(room.race, room.roster.members)
    return tuple(
        _standing(1, each, None, Result(head_start_ms=head_start_ms(room, each)), "countdown")
        for each in room.roster.members
    )


def standings_of(race: Race, people: Iterable[Person]) -> tuple[Standing, ...]:
    """Best first. A racer who is among `people` is shown as they are now."""
    now, places = {person.id: person for person in people}, race.places()
    rows = (
        _standing(
            places[seat.person.id],
            now.get(seat.person.id, seat.person),
            None if seat.erased else seat.table,
            race.result_of(seat),
            race.phase,
        )
        for seat in race.lineup.seats
    )
    return tuple(sorted(rows, key=lambda row: row.rank))


def head_start_ms(room: StoredRoom, person: Person) -> int:
    """For the next race."""
    return room.roster.head_starts.get(person.id, 0) * 1000


def tally(room: StoredRoom) -> Tally:
    """Over the races that have ended since the room was made, or its last series begun."""
    roster, race = room.roster, room.race
    before = Tally(roster.points, roster.firsts)
    if race is None or room.running or race.lineup.number < roster.tally_from:
        return before
    return before.after(race.places())


def _standing(rank: int, person: Person, table: str | None, result: Result, phase: str) -> Standing:
    status = status_in(phase, result.status)
    return Standing(
        rank=rank,
        player=Player(person.id, person.name),
        table=table,
        status=status,
        progress=result.progress,
        progress_ms=result.progress_ms,
        time_ms=result.time_ms,
        label=person.label,
        colour=person.colour,
        hints=result.hints,
        undos=result.undos,
        bot=person.bot,
        removed=result.removed,
        projected=result.projected,
        hint_ms=result.hints * HINT_COST_MS,
        head_start_ms=result.head_start_ms,
        emblem=person.emblem,
        can_finish=result.can_finish and status == "playing",
    )
