import pytest

from samedeal.engine.games import GAMES
from samedeal.engine.state import GameState
from samedeal.solver import Budget, Verdict, solve
from tests.solver.positions import klondike_miniature
from tests.support.deals import after, dealt, hinted_line, klondike


@pytest.mark.parametrize(
    ("card", "home", "safe"),
    [
        ("AH", "", True),
        ("2H", "AH", True),
        ("3H", "2H 2S AC", False),
        ("3H", "2H 2S 2C", True),
        ("6H", "5H 5S 5C 2D", False),
        ("6H", "5H 5S 5C 3D", True),
    ],
)
def test_a_card_is_safe_once_nothing_can_need_it(card, home, safe):
    state = klondike(f"KS | {card}", home=home)
    assert any(move.startswith(f"{card}>f") for move in state.moves)
    assert [move[:2] for move in state.safe] == ([card] if safe else [])


@pytest.mark.parametrize(("draw", "safe"), [(1, ("AH>f1",)), (3, ())])
def test_in_draw_3_no_card_of_the_waste_is_safe(draw, safe):
    assert klondike("KS | 9C", draw=draw, waste="AH").safe == safe


def test_finish_is_the_one_safe_move_when_it_is_legal():
    state = after(dealt("freecell"), *hinted_line("freecell")[:-1])
    assert state.safe == ("finish",)


@pytest.mark.parametrize("draw", [1, 3])
def test_no_safe_move_loses_a_game_though_other_moves_home_do(draw):
    game, tried, losing = GAMES[f"klondike-{draw}"], 0, 0
    for seed in range(300):
        position = klondike_miniature(seed, draw)
        for move in solve(game, position, Budget()).moves[:-1]:
            state = GameState.at(game, position)
            for home in (each for each in state.moves if ">f" in each and not position.home % 2):
                lost = solve(game, game.apply(position, home), Budget()).verdict is Verdict.LOST
                assert not (lost and home in state.safe), (position, home)
                tried, losing = tried + (home in state.safe), losing + lost
            position = game.apply(position, move)
    assert tried > 50
    assert losing > 0


@pytest.mark.parametrize("game", ["tripeaks", "golf", "pyramid", "spider-1"])
def test_other_games_have_none(game):
    assert dealt(game).safe == ()
