import itertools
import random
from functools import cache

import pytest

from samedeal.engine.cards import Column
from samedeal.engine.games import GAMES
from samedeal.engine.klondike.position import Position
from samedeal.engine.notation import FINISH
from samedeal.engine.record import Record
from samedeal.solver import Budget, Solution, Verdict, solve
from tests.solver.deals import every_game
from tests.solver.exhaustive import replays_to_a_win

both_klondikes = pytest.mark.parametrize(
    "game", [GAMES["klondike-1"], GAMES["klondike-3"]], ids=lambda game: game.id
)


@cache
def quick_line(game, deck):
    return solve(game, game.deal(deck), Budget(3000)).moves


def won_deals(game, count):
    """The first decks that are won quickly, each with its line."""
    decks = (game.shuffled(f"test-{number}") for number in range(10 * count))
    lines = ((deck, quick_line(game, deck)) for deck in decks)
    found = list(itertools.islice(((deck, line) for deck, line in lines if line), count))
    assert len(found) == count
    return found


@every_game
def test_a_winning_line_replays_as_a_record(game):
    for deck, line in won_deals(game, 15):
        assert Record(game, deck, line).replay().won


@every_game
def test_no_position_on_a_winning_line_is_called_lost(game):
    for deck, _ in won_deals(game, 2):
        start = game.deal(deck)
        # A short Klondike line comes from the beam, which does not follow the pruning rules.
        line = solve(game, start, Budget(5000), short=True).moves
        for position in list(itertools.accumulate(line, game.apply, initial=start))[1::2]:
            solution = solve(game, position, Budget(3000))
            assert solution.verdict is not Verdict.LOST
            if solution.verdict is Verdict.WON:
                assert replays_to_a_win(game, position, solution.moves)


@every_game
def test_a_lost_game_never_becomes_winnable_again(game):
    rng = random.Random(1)
    turned_lost = 0
    for deck, _ in won_deals(game, 5):
        position, verdicts = game.deal(deck), []
        for count in range(120):
            if game.progress(position) == game.goal or not game.moves(position):
                break
            position = game.apply(position, rng.choice(game.moves(position)))
            if count % 10 == 0:
                verdicts.append(solve(game, position, Budget(2000)).verdict)
        if Verdict.LOST in verdicts:
            turned_lost += 1
            assert Verdict.WON not in verdicts[verdicts.index(Verdict.LOST) :]
    assert turned_lost


@both_klondikes
def test_a_short_line_wins_in_fewer_taps(game):
    for deck, first in won_deals(game, 3):
        short = solve(game, game.deal(deck), Budget(6000), short=True).moves
        assert len(short) < len(first)
        assert Record(game, deck, short).replay().won


@both_klondikes
def test_running_out_while_shortening_keeps_the_win(game):
    ((deck, first),) = won_deals(game, 1)
    solve(game, game.deal(deck), needed := Budget())
    solution = solve(game, game.deal(deck), Budget(needed.spent), short=True)
    assert solution == Solution(Verdict.WON, first)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_game_that_can_be_finished_takes_one_move(draw):
    columns = (Column((), ("AS",)), *[Column((), ())] * 6)
    position = Position(draw, stock=("2S",), waste=(), columns=columns)
    assert solve(GAMES[f"klondike-{draw}"], position, Budget(), short=True).moves == (FINISH,)


@every_game
def test_a_won_game_needs_no_moves_and_no_budget(game):
    ((deck, line),) = won_deals(game, 1)
    position = Record(game, deck, line).replay().position
    assert solve(game, position, Budget(0)) == Solution(Verdict.WON, ())


@every_game
def test_too_few_nodes_give_unknown_rather_than_lost(game):
    ((deck, _),) = won_deals(game, 1)
    budget = Budget(nodes=3)
    assert solve(game, game.deal(deck), budget) == Solution(Verdict.UNKNOWN)
    assert budget.spent == 3


@every_game
def test_the_caller_can_stop_a_search(game):
    ((deck, _),) = won_deals(game, 1)
    assert solve(game, game.deal(deck), Budget(stop=lambda: True)).verdict is Verdict.UNKNOWN


def test_stop_is_asked_again_as_the_search_goes_on():
    game, answers = GAMES["klondike-3"], iter([False, False, True])
    ((deck, _),) = won_deals(game, 1)
    solve(game, game.deal(deck), Budget(stop=lambda: next(answers)), short=True)
    assert not list(answers)


@every_game
def test_the_same_node_budget_gives_the_same_answer(game):
    position = game.deal(game.shuffled("test-2"))
    first, second = (solve(game, position, Budget(2000), short=True) for _ in range(2))
    assert first == second
