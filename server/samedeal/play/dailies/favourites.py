"""Whose dailies a player is shown first."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta

from samedeal.model.results import StoredCareer

_LATELY = timedelta(days=14)


def favourites(
    careers: Mapping[str, StoredCareer], club_games: Collection[str], today: date
) -> tuple[str, ...]:
    """The games that a player has anything to do with, the closest first.

    Dailies played lately count most, then being a game of one of their clubs, then games played.
    """

    def closeness(game: str) -> tuple[int, bool, int]:
        career = careers[game]
        lately = sum(today - day <= _LATELY for day in {*career.dailies, *career.begun})
        return lately, game in club_games, career.played

    ranked = sorted(careers, key=closeness, reverse=True)
    return tuple(game for game in ranked if any(closeness(game)))
