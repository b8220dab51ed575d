import pytest

from samedeal.model.series import Series, Tally, points_won


def test_a_race_gives_a_point_for_each_player_beaten_and_none_for_a_tie():
    assert points_won({"a": 1, "b": 2, "c": 2, "d": 4}) == {"a": 3, "b": 1, "c": 1, "d": 0}


def places(order):
    """From "a b=c d", where b and c tie."""
    found = {}
    for tied in order.split():
        found |= dict.fromkeys(tied.split("="), len(found) + 1)
    return found


@pytest.mark.parametrize(
    ("races", "order"),
    [
        pytest.param(["a b c d", "c b d a", "d b a c"], "b d a c", id="points before firsts"),
        pytest.param(["a b c", "c b a"], "c a b", id="firsts before the last race"),
        pytest.param(["a b", "b a"], "b a", id="the last race"),
        pytest.param(["a b", "b a", "a=b"], "a=b", id="a shared title"),
        pytest.param(["a b", "b a", "c b"], "c b a", id="a latecomer ahead, and a leaver behind"),
    ],
)
def test_a_series_goes_by_points_then_first_places_then_the_last_race(races, order):
    tally = Tally()
    for race in races:
        tally = tally.after(places(race))
    assert tally.ranks(places(races[-1])) == places(order)
    assert set(tally.champions(places(races[-1]))) == set(order.split()[0].split("="))


def test_games_come_in_turn_until_the_last_race_has_begun():
    turns = [Series("id", 3, ("a", "b"), ("race",) * begun).next_game for begun in range(4)]
    assert turns == ["a", "b", "a", None]
