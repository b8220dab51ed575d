"""The public REST routes."""

from samedeal.web.rest import clubs, health, players, races, results, tables

PUBLIC = [
    *health.endpoints,
    *players.endpoints,
    *tables.endpoints,
    *races.endpoints,
    *results.endpoints,
    *clubs.endpoints,
]
