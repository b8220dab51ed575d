import pytest

from samedeal.engine.games import GAMES
from samedeal.solver.difficulty import grade
from tests.solver.deals import GRADED, deals


@pytest.mark.parametrize(("name", "difficulty"), GRADED)
def test_the_recorded_deals_still_get_their_grade(name, difficulty):
    game = GAMES[name]
    grades = {grade(game, deck, {difficulty}) for deck in deals(game, difficulty, 4)}
    assert grades == {difficulty}, "If grading was meant to change: python -m tests.solver.deals"
