from samedeal.model.statistics import Outcome, Point, Win, compared, figures


def games(*wins):
    """Each is a loss, or a win's seconds, moves and score."""
    return [
        (f"t{n}", Outcome(n, win and Win(win[0] * 1000, *win[1:]))) for n, win in enumerate(wins)
    ]


WORKED = games((90, 50, 10), (70, 55, 30), (200, 40, 20), None, (70, 40, 31), (80, 39, -5))


def test_a_worked_example():
    found = figures(WORKED)
    assert (found.played, found.won, found.run, found.best_run) == (6, 5, 2, 3)
    assert (found.best_ms, found.best_table, found.typical_ms) == (70_000, "t1", 80_000)
    assert (found.fewest_moves, found.best_score) == (39, 31)
    assert [point.played_ms // 1000 for point in found.chart] == [90, 70, 200, 70, 80]


def test_a_win_is_compared_with_those_before_it_and_a_tie_is_no_record():
    def said(table):
        found = compared(WORKED, table)
        return found and (found.wins, found.place, found.run, found.fewest_moves, found.best_score)

    assert said("t0") == (1, 1, 1, False, False)
    assert said("t1") == (2, 1, 2, False, True)
    assert said("t3") is None
    assert said("t4") == (4, 2, 1, False, True)
    assert said("t5") == (5, 3, 2, True, False)


def test_no_games_give_no_figures_and_many_give_a_short_chart():
    assert (figures([]).run, figures([]).best_ms, figures([]).chart) == (0, None, ())
    many = figures(games(*[(seconds, 1, 1) for seconds in range(250)]))
    assert (len(many.chart), many.wins_per_point) == (84, 3)
    assert (many.chart[0], many.chart[-1]) == (Point(0, 0), Point(249, 248_000))
