from itertools import accumulate, islice
from random import Random

import pytest

from samedeal.engine.games import GAMES
from samedeal.engine.notation import DRAW, REDO, RESTART, UNDO
from samedeal.engine.record import IllegalRecord, Record
from samedeal.engine.state import GameState
from samedeal.solver import Budget, Verdict, solve
from samedeal.solver.difficulty import CASUAL
from samedeal.solver.game import Reviewing
from samedeal.solver.games import judge_of, playouts_from
from samedeal.solver.review import review
from samedeal.solver.surviving_line import surviving_line
from samedeal.solver.turning_point import turning_point
from tests.solver import golf_positions, pyramid_positions
from tests.solver.deals import deals, every_game, games_where
from tests.solver.exhaustive import TooLarge, can_win
from tests.solver.positions import klondike_miniature, tripeaks_endgame

TRIPEAKS = GAMES["tripeaks"]
# Nearly every deal of the others can be won, so their own tests build positions that cannot.
often_lost = games_where(lambda game: game.id not in ("freecell", "spider-1"))
exactly_reviewed = games_where(lambda game: game.id != "spider-1")


def casual_game(game, deck):
    return Record(game, deck, tuple(playouts_from(game, game.deal(deck)).line(CASUAL, Random(1))))


def thrown_away(game):
    """Lost games on deals that could be won."""
    records = (casual_game(game, deck) for deck in deals(game, "medium", 12))
    return (record for record in records if not record.replay().won)


def wins(record, line):
    return Record(record.game, record.deck, line).replay().won


def random_walk(game, position, rng):
    positions = [position]
    while len(positions) < 16 and (moves := game.moves(positions[-1])):
        positions.append(game.apply(positions[-1], rng.choice(moves)))
    return [each for each in positions if game.progress(each) < game.goal]


def small_position(game, seed):
    """With what the exhaustive search takes for its identity."""
    if own := {"golf": golf_positions, "pyramid": pyramid_positions}.get(game.id):
        return own.small_position(seed, game), own.identity
    return tripeaks_endgame(seed) if game is TRIPEAKS else klondike_miniature(seed, game.draw), None


@often_lost
def test_the_turning_point_of_a_small_game_is_that_of_exhaustive_search(game):
    turns = 0
    for seed in range(400):
        start, identity = small_position(game, seed)
        positions = random_walk(game, start, Random(seed))
        judge = judge_of(game, positions)
        won, lost = turning_point(judge, len(positions), Budget(), Reviewing())
        assert lost == won + 1
        if won < 0 or lost == len(positions):
            continue
        try:
            assert not can_win(game, positions[lost], limit=1000, identity=identity)
            assert can_win(game, positions[won], limit=1000, identity=identity)
        except TooLarge:
            continue
        turns += 1
    assert turns >= 3


@exactly_reviewed
def test_a_lost_game_is_kept_up_to_the_move_that_lost_it(game):
    nodes = None if game.id in ("tripeaks", "golf") else 4000
    reviews = ((record, review(record, Budget(nodes))) for record in thrown_away(game))
    turned = list(islice((each for each in reviews if each[1].turning_move), 2))
    assert turned
    for record, result in turned:
        through_the_turn = record.moves[: result.at + 1]
        assert (result.verdict, result.exact) == (Verdict.WON, True)
        assert (*result.kept, result.turning_move) == through_the_turn
        assert wins(record, result.kept + result.line)
        after = Record(game, record.deck, through_the_turn).replay().position
        assert solve(game, after, Budget()).verdict is Verdict.LOST


@every_game
def test_a_won_game_gets_a_line_from_the_deal_even_with_no_budget(game):
    records = (casual_game(game, deck) for deck in deals(game, "easy", 12))
    record = next(record for record in records if record.replay().won)
    for nodes in (0, 2000):
        result = review(record, Budget(nodes=nodes))
        assert (result.verdict, result.exact) == (Verdict.WON, True)
        assert (result.kept, result.at, result.turning_move) == ((), 0, None)
        assert wins(record, result.line)
        assert len(result.line) <= len(record.moves)


@often_lost
def test_a_deal_that_could_never_be_won_has_no_line(game):
    decks = (game.shuffled(f"test-{number}") for number in range(100))
    lost = (d for d in decks if solve(game, game.deal(d), Budget(2000)).verdict is Verdict.LOST)
    result = review(casual_game(game, next(lost)), Budget())
    assert (result.verdict, result.kept, result.line, result.exact) == (Verdict.LOST, (), (), True)


@every_game
def test_a_budget_that_runs_out_leaves_only_what_is_proven(game):
    record = next(thrown_away(game))
    results = [review(record, Budget(nodes=nodes)) for nodes in (0, 100, 300, 1000, 3000)]
    assert (results[0].verdict, results[0].exact) == (Verdict.UNKNOWN, False)
    assert results[-1].verdict is Verdict.WON
    for result in results:
        assert wins(record, result.kept + result.line) == (result.verdict is Verdict.WON)


def test_a_game_left_while_still_winnable_has_no_turning_move():
    deck = deals(TRIPEAKS, "hard", 12)[0]
    line = solve(TRIPEAKS, TRIPEAKS.deal(deck), Budget()).moves
    for played in (0, 10):
        result = review(Record(TRIPEAKS, deck, line[:played]), Budget())
        assert (result.kept, result.at) == (line[:played], played)
        assert (result.turning_move, result.exact) == (None, True)


def test_the_place_in_the_record_is_the_last_visit_to_the_kept_position():
    record = next(thrown_away(TRIPEAKS))
    plain, length = review(record, Budget()), len(record.moves)
    moves = (DRAW, UNDO, *record.moves, RESTART, *[REDO] * length)
    result = review(Record(TRIPEAKS, record.deck, moves), Budget())
    assert (result.kept, result.turning_move) == (plain.kept, plain.turning_move)
    assert result.at == len(moves) - length + plain.at


@every_game
def test_undo_redo_and_restart_resolve_as_on_the_state(game):
    rng, deck = Random(game.id), game.shuffled("wandering")
    state, moves = GameState.deal(game, deck), []
    for _ in range(300):
        weights = [0.1 if move == RESTART else 1 for move in state.moves]
        moves += rng.choices(state.moves, weights)
        state = state.play(moves[-1])
    assert {UNDO, REDO, RESTART} <= set(moves)
    visited = [
        each.position
        for each in accumulate(moves, GameState.play, initial=GameState.deal(game, deck))
    ]
    for end in range(0, len(visited), 20):
        line = surviving_line(Record(game, deck, tuple(moves[:end])))
        assert line.positions == list(accumulate(line.moves, game.apply, initial=game.deal(deck)))
        assert line.positions == [visited[at] for at in line.last_at]
        assert line.last_at[-1] == end


def test_short_moves_are_kept_spelled_out():
    record = next(thrown_away(GAMES["klondike-1"]))
    short = tuple(move[:-1] if ">f" in move else move for move in record.moves)
    assert short != record.moves
    assert surviving_line(Record(record.game, record.deck, short)).moves == record.moves


def test_twenty_thousand_idle_draws_do_not_hide_the_turning_point():
    record = next(thrown_away(GAMES["klondike-1"]))
    moves = (*record.moves, *[DRAW] * 20_000)
    result = review(Record(record.game, record.deck, moves), Budget(nodes=4000))
    assert result.exact
    assert result.kept == review(record, Budget(nodes=4000)).kept


@pytest.mark.parametrize("moves", [(UNDO,), (DRAW, REDO), (DRAW, "nonsense")])
def test_an_illegal_record_is_refused_at_its_move(moves):
    with pytest.raises(IllegalRecord) as refusal:
        review(Record(TRIPEAKS, TRIPEAKS.shuffled("any"), moves), Budget())
    assert refusal.value.at == len(moves) - 1
