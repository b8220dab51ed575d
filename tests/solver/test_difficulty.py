from itertools import combinations
from random import Random

from samedeal.engine.record import Record
from samedeal.engine.state import GameState
from samedeal.solver import Budget, solve
from samedeal.solver.difficulty import CASUAL, DIFFICULTIES, grade
from samedeal.solver.games import playouts_from
from tests.solver.deals import deals, every_game

pytestmark = every_game


def won_by_hints(game, deck):
    state = GameState.deal(game, deck)
    while move := state.hint():
        state = state.play(move)
    return state.won


def test_a_graded_deal_can_be_won(game):
    for difficulty in DIFFICULTIES:
        for deck in deals(game, difficulty, 12):
            line = solve(game, game.deal(deck), Budget()).moves
            assert Record(game, deck, line).replay().won


def test_a_playout_that_counts_as_a_win_is_one_by_the_rules(game):
    outcomes = set()
    for seed, deck in enumerate(deals(game, "medium", 12) * 3):
        playouts = playouts_from(game, game.deal(deck))
        won = Record(game, deck, tuple(playouts.line(CASUAL, Random(seed)))).replay().won
        assert playouts.wins(CASUAL, Random(seed)) == won
        outcomes.add(won)
    assert outcomes == {True, False}


def test_asking_for_some_difficulties_never_changes_the_grade(game):
    decks = [deck for difficulty in DIFFICULTIES for deck in deals(game, difficulty, 1)]
    for deck in [*decks, game.shuffled("any")]:
        full = grade(game, deck)
        for wanted in (each for size in range(3) for each in combinations(DIFFICULTIES, size)):
            assert grade(game, deck, wanted) == (full if full in wanted else None)


def test_following_hints_wins_most_easy_deals_and_few_hard_ones(game):
    easy, hard = (
        sum(won_by_hints(game, deck) for deck in deals(game, difficulty, 8))
        for difficulty in ("easy", "hard")
    )
    assert easy > 4
    assert easy - hard >= 4
