import pytest
from msgspec.structs import replace

from samedeal.engine.games import GAMES
from samedeal.engine.notation import DRAW
from samedeal.solver import Budget, Verdict, solve
from tests.solver import golf_positions
from tests.solver.exhaustive import can_win, checked_verdicts, replays_to_a_win
from tests.solver.positions import klondike_endgame, klondike_miniature, tripeaks_endgame

TRIPEAKS = GAMES["tripeaks"]


@pytest.mark.parametrize("draw", [1, 3])
def test_klondike_miniatures_get_the_verdict_of_exhaustive_search(draw):
    positions = [klondike_miniature(seed, draw) for seed in range(300)]
    verdicts = checked_verdicts(GAMES[f"klondike-{draw}"], positions, limit=400)
    assert min(verdicts.count(Verdict.WON), verdicts.count(Verdict.LOST)) >= 50


@pytest.mark.parametrize("draw", [1, 3])
def test_klondike_endgames_get_the_verdict_of_exhaustive_search(draw):
    positions = [klondike_endgame(seed, draw) for seed in range(100)]
    verdicts = checked_verdicts(GAMES[f"klondike-{draw}"], positions, limit=1000)
    assert set(verdicts) == {Verdict.WON, Verdict.LOST}


def test_draw_3_is_judged_by_how_far_the_stock_is_turned():
    game = GAMES["klondike-3"]
    decided_by_the_turn = 0
    for seed in range(150):
        position = klondike_miniature(seed, draw=3)
        row = position.waste + position.stock[::-1]
        turns = [position._replace(waste=row[:at], stock=row[at:][::-1]) for at in range(len(row))]
        if len({solve(game, turn, Budget()).verdict for turn in turns}) > 1:
            decided_by_the_turn += len(set(checked_verdicts(game, turns, limit=1000))) > 1
    assert decided_by_the_turn >= 5


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("seed", [20, 288])
def test_a_win_that_needs_a_card_back_from_a_foundation_is_found(seed, draw):
    game, position = GAMES[f"klondike-{draw}"], klondike_miniature(seed, draw)
    assert not can_win(game, position, limit=5000, returns=False)
    for short in (False, True):
        assert replays_to_a_win(game, position, solve(game, position, Budget(), short=short).moves)


def test_tripeaks_endgames_get_the_verdict_of_exhaustive_search():
    verdicts = checked_verdicts(TRIPEAKS, map(tripeaks_endgame, range(200)), limit=5000)
    assert min(verdicts.count(Verdict.WON), verdicts.count(Verdict.LOST)) >= 50


def test_golf_endgames_get_the_verdict_of_exhaustive_search():
    positions = [golf_positions.small_position(seed, GAMES["golf"]) for seed in range(300)]
    verdicts = checked_verdicts(GAMES["golf"], positions, 5000, golf_positions.identity)
    assert min(verdicts.count(Verdict.WON), verdicts.count(Verdict.LOST)) >= 50


def test_no_tripeaks_win_draws_fewer_cards_than_the_line_given():
    for position in map(tripeaks_endgame, range(100)):
        if draws := solve(TRIPEAKS, position, Budget()).moves.count(DRAW):
            fewer = replace(position, stock=position.stock[len(position.stock) - draws + 1 :])
            assert not can_win(TRIPEAKS, fewer, limit=100_000)
