from samedeal.model.leagues import month_table, points_of_day


def test_a_day_gives_a_point_for_playing_and_one_for_each_member_beaten():
    assert points_of_day({"a": 10, "b": 20, "c": 20, "d": 30}) == {"a": 4, "b": 2, "c": 2, "d": 1}
    assert points_of_day({"a": 99}) == {"a": 1}


def test_weekends_off_cost_nothing():
    weekdays = [{"keen": 1, "office": 2}, {"keen": 2, "office": 1}] * 10
    table = month_table([*weekdays, *[{"keen": 1}] * 8], best_days=20)
    assert [(line.rank, line.player, line.points, line.played) for line in table.lines] == [
        (1, "keen", 30, 28),
        (1, "office", 30, 20),
    ]
    assert len(table.leaders) == 2
