from itertools import accumulate, count, islice, pairwise
from random import Random
from statistics import median

import pytest

from samedeal.engine.games import GAMES
from samedeal.engine.notation import RESTART
from samedeal.engine.record import Record
from samedeal.engine.state import GameState
from samedeal.solver.bot import LEVELS, bot_game
from samedeal.solver.games import SOLVERS
from tests.solver.deals import deals, every_game, games_where
from tests.support.deals import dealt

with_hidden_cards = games_where(
    lambda game: None in game.remembered(game.deck, dealt(game.id, "any").seen)
)


def states(game, deck, timed):
    """The state before each move, and the last one."""
    return list(
        accumulate((move for _, move in timed), GameState.play, initial=GameState.deal(game, deck))
    )


def second_tries(game, level):
    """Games in which the bot restarts, and so plans from memory, with several cards unseen."""
    # A try at Golf is not lost until it has shown every card.
    several = 0 if game.id == "golf" else 3
    for deck in map(game.shuffled, map(str, count())):
        timed = bot_game(game, deck, level, "seed")
        seen = [game.remembered(deck, state.seen) for state in states(game, deck, timed)[:-1]]
        restart = next((at for at, (_, move) in enumerate(timed) if move == RESTART), None)
        if restart and seen[restart].count(None) >= several:
            yield deck, timed, seen, restart


def winning_times(game, decks, level):
    games = [(deck, bot_game(game, deck, level, "seed")) for deck in decks]
    return [
        timed[-1][0]
        for deck, timed in games
        if Record(game, deck, tuple(move for _, move in timed)).replay().won
    ]


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_a_game_is_legal_spelled_out_and_in_rising_time(game, level):
    for deck in map(game.shuffled, "abcdef"):
        timed = bot_game(game, deck, level, "seed")
        assert 0 < len(timed) <= SOLVERS[game.id].bot_timing.most_moves
        for state, (_, move) in zip(states(game, deck, timed), timed, strict=False):
            assert move in state.moves
        times = [0, *(ms for ms, _ in timed), game.relaxed_s * 1000]
        assert all(earlier < later for earlier, later in pairwise(times))


@with_hidden_cards
@pytest.mark.parametrize("level", LEVELS)
def test_shuffling_the_unseen_cards_changes_no_choice_and_no_pause(game, level):
    rng = Random(level)
    for deck, timed, seen, restart in islice(second_tries(game, level), 2):
        # The last move made on each amount of knowledge vouches for all before it.
        lasts = [at for at in range(len(seen)) if seen[at + 1 : at + 2] != [seen[at]]]
        for at in (*rng.sample(lasts, 2), *[next(at for at in lasts if at >= restart)] * 2):
            unseen = [card for card, known in zip(deck, seen[at], strict=True) if not known]
            rng.shuffle(unseen)
            other = tuple(card or unseen.pop() for card in seen[at])
            assert bot_game(game, other, level, "seed")[: at + 1] == timed[: at + 1]


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_the_seed_decides_the_game(game, level):
    deck = deals(game, "easy", 12)[0]
    assert bot_game(game, deck, level, "a") == bot_game(game, deck, level, "a")
    assert bot_game(game, deck, level, "a") != bot_game(game, deck, level, "b")


@every_game
def test_each_level_wins_easy_deals_sooner_than_the_one_below(game):
    decks = deals(game, "easy", 12)
    novice, regular, expert = (median(winning_times(game, decks, level)) for level in LEVELS)
    assert novice > regular > expert


# In one-suit Spider even a novice wins most deals, and the levels differ mainly in speed.
@pytest.mark.parametrize("name", [name for name in GAMES if name not in ("spider-1", "spider-4")])
def test_an_expert_wins_more_deals_than_a_novice(name):
    game = GAMES[name]
    decks = deals(game, "medium", 12)
    assert len(winning_times(game, decks, "expert")) > len(winning_times(game, decks, "novice"))
