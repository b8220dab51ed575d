"""The games between draw 1 and draw 3, a loss in which is taken for a loss in draw 3."""

from itertools import accumulate

import pytest

from samedeal.engine.games import GAMES
from samedeal.engine.shuffle import shuffled
from samedeal.solver import Budget, Verdict, solve
from samedeal.solver.klondike.layout import Layout
from samedeal.solver.klondike.search import Search
from tests.solver.exhaustive import replays_to_a_win
from tests.solver.positions import klondike_miniature

DRAW_3 = GAMES["klondike-3"]


def is_lost(first, position, in_row, steps=2000):
    search = Search(Layout(first, in_row), Layout(position).start, dead={})
    for _ in range(steps):
        if search.win is None and not search.lost:
            search.step()
    return search.lost


@pytest.mark.slow
def test_the_more_cards_come_in_threes_the_harder_the_game_from_draw_1_to_draw_3():
    lost_in_between = 0
    for seed in range(1500):
        position = klondike_miniature(seed, draw=3)
        lost = [is_lost(position, position, in_row) for in_row in range(9)]
        draw_1 = solve(GAMES["klondike-1"], position._replace(draw=1), Budget())
        assert lost == sorted(lost), seed
        assert lost[0] == (draw_1.verdict is Verdict.LOST), seed
        if not lost[-1]:
            assert replays_to_a_win(DRAW_3, position, solve(DRAW_3, position, Budget()).moves)
        lost_in_between += lost[0] != lost[3]
    assert lost_in_between >= 20


def test_no_position_on_a_winning_line_is_lost_in_an_easier_game():
    checked = 0
    for number in range(10):
        deal = DRAW_3.deal(shuffled(f"test-{number}"))
        line = solve(DRAW_3, deal, Budget(nodes=2000)).moves
        for position in list(accumulate(line, DRAW_3.apply, initial=deal))[:-1:7]:
            for in_row in (3, 6, 12):
                assert not is_lost(deal, position, in_row, steps=200), (number, in_row)
                checked += 1
    assert checked >= 300
