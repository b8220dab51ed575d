"""The REST routes: the public ones, and those that only our own web client uses."""

from samedeal.web.rest import (
    club_tools,
    clubs,
    health,
    internal,
    personal,
    players,
    races,
    results,
    tables,
    visits,
)

PUBLIC = [
    *health.endpoints,
    *players.endpoints,
    *tables.endpoints,
    *races.endpoints,
    *results.endpoints,
    *clubs.endpoints,
]
INTERNAL = [*internal.endpoints, *visits.endpoints, *personal.endpoints, *club_tools.endpoints]
