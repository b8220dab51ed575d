"""What the solver answers on seeded deals of every game, for comparing one build with another.

Budgets are in nodes, so that every answer repeats. Run as a script, this prints the answers of
whichever SameDeal is installed, so it imports nothing from the tests.
"""

from random import Random

from samedeal.engine.games import GAMES
from samedeal.engine.record import Record
from samedeal.solver import Budget, solve
from samedeal.solver.bot import LEVELS, bot_game
from samedeal.solver.difficulty import CASUAL, grade
from samedeal.solver.games import playouts_from
from samedeal.solver.review import review

_DEALS = 8
_NODES = 2000
# Shortening a line takes whatever it is given.
_NODES_IN_FULL = 1000


def answers():
    return [
        f"{game.id}, deal {number}: {answer}"
        for game in GAMES.values()
        for number in range(_DEALS)
        for answer in _on_deal(game, number)
    ]


def _on_deal(game, number):
    """Every deal is solved. The first few, one for each level of bot, get all the rest."""
    deck = game.shuffled(f"test-{number}")
    in_full = number < len(LEVELS)
    budget = Budget(_NODES_IN_FULL if in_full else _NODES)
    yield solve(game, game.deal(deck), budget, short=in_full), budget.spent
    if not in_full:
        return
    yield grade(game, deck)
    yield bot_game(game, deck, LEVELS[number], "seed")
    line = tuple(playouts_from(game, game.deal(deck)).line(CASUAL, Random(number)))
    yield review(Record(game, deck, line), Budget(_NODES_IN_FULL))
    # Hints and the stuck check share some of the compiled modules.
    for played in (len(line) // 2, len(line) - 1):
        state = Record(game, deck, line[:played]).replay()
        yield game.hint(state.position, state.seen), state.stuck


if __name__ == "__main__":
    print("\n".join(answers()))
