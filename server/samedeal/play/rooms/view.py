"""A room as its members and watchers may see it."""

from samedeal.engine.games import GAMES
from samedeal.model.rooms import StoredRoom
from samedeal.play.rooms.race_start import limit_s
from samedeal.play.rooms.standings import head_start_ms, standings, tally
from samedeal_protocol.messages import Member, NextRace, Room, Series

# More than a host can remove between two events.
_REMOVALS_TOLD = 10


def room_view(room: StoredRoom) -> Room:
    roster, plan, race = room.roster, room.roster.plan, room.race
    game = race.lineup.game if race else plan.game
    points = tally(room).points
    return Room(
        room=room.code,
        race=race.lineup.number if race else 1,
        version=room.version,
        phase=race.phase if race else "lobby",
        host=roster.host,
        starts_ms=race.starts_ms if race else None,
        ends_ms=race.ends_ms if race else None,
        standings=standings(room),
        game=game,
        goal=GAMES[game].goal,
        seed_hash=race.lineup.seed_hash if race else None,
        locked=roster.locked,
        members=tuple(
            Member(
                id=person.id,
                name=person.name,
                label=person.label,
                colour=person.colour,
                online=bool(person.bot) or person.id in room.online,
                ready=bool(person.bot) or person.id in roster.ready,
                points=points.get(person.id, 0),
                bot=person.bot,
                head_start_ms=head_start_ms(room, person),
                emblem=person.emblem,
                sitting_out=person.id in roster.sitting_out,
            )
            for person in roster.members
        ),
        next=NextRace(
            game=plan.game,
            pace=plan.pace,
            limit_s=limit_s(plan),
            seeded=plan.seed is not None,
            difficulty=plan.difficulty,
            custom_limit=plan.limit_s is not None,
        ),
        ending=race.ending if race else None,
        removed=roster.banned[-_REMOVALS_TOLD:],
        series=series_view(room),
        race_id=race.lineup.id if race else None,
        round=race.lineup.round if race and roster.series and roster.series.race_ids else None,
        quick_ms=roster.quick_ms,
    )


def series_view(room: StoredRoom) -> Series | None:
    if (series := room.roster.series) is None:
        return None
    played = len(series.race_ids) - room.running
    last_race = room.race if played == series.races else None
    champions = tally(room).champions(last_race.places()) if last_race else ()
    return Series(series.id, series.races, played, champions, series.games)
