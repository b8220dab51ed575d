"""The checker's rules for quick races. Each function yields its findings."""

from collections import defaultdict

from tests.faults.journal import Finding
from tests.faults.quick import FULL


def one_seat(snapshot, journal):
    """A request seats its player again only if they were away for the deal, and so missed it."""
    dealt = {(race.room, table.player) for race in snapshot.races for table in race.tables}
    answered = set()
    for (player, request), codes in journal.quick_seats.items():
        answered |= {(code, player) for code in codes}
        if any(code != codes[-1] and (code, player) in dealt for code in codes):
            yield Finding("one seat", f"{request} of {player} was answered with {codes}")
    rooms = snapshot.quick_rooms.values()
    seated = {(room.code, player) for room in rooms for player in room.present | room.left}
    for code, player in answered - seated:
        yield Finding("one seat", f"{player} was sent to {code}, but never had a seat there")
    for code, player in (seated & dealt) - answered:
        yield Finding("one seat", f"{player} was dealt cards in {code}, but never sent there")


def quick_rooms(snapshot, journal, *, with_mirrors):
    races = {race.room: race for race in snapshot.races}
    wanted, stayed = defaultdict(set), set()
    for (player, request), codes in journal.quick_seats.items() if with_mirrors else ():
        for code in codes:
            wanted[code].add(request.game)
            if (code, player) not in journal.quick_leavers:
                stayed.add(code)
    for code, room in snapshot.quick_rooms.items():
        tables = races[code].tables if code in races else []
        racers = sum(not table.bot for table in tables)
        most = max(racers, len(room.present), journal.most_seen_in[code])
        if most > FULL:
            yield Finding("quick rooms", f"{code} had {most} people")
        if len(games := {room.game, *wanted[code], *(table.game for table in tables)}) > 1:
            yield Finding("quick rooms", f"{code} mixed {sorted(games)}")
        if not tables and (room.present or code in stayed):
            yield Finding("quick start", f"{code} never started")
        if tables and (bots := len(tables) - racers) != (racers == 1):
            yield Finding("quick rooms", f"{code} had {bots} bots for {racers} people")
