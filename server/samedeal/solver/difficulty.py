"""How hard a deal is for someone who cannot see the hidden cards."""

from collections.abc import Collection
from random import Random

from samedeal.engine.cards import Cards
from samedeal.engine.game import Game, P
from samedeal.solver import Budget, Verdict, solve
from samedeal.solver.game import Grading
from samedeal.solver.games import SOLVERS, playouts_from
from samedeal.solver.skill import Skill

DIFFICULTIES = ("easy", "medium", "hard")

CASUAL = Skill(slip=0.03, foresight=0.6)
_CAREFUL = Skill(slip=0, foresight=1)


def grade(game: Game[P], deck: Cards, wanted: Collection[str] = DIFFICULTIES) -> str | None:
    """The difficulty of a deal, or None if it is not in `wanted` or no win was found.

    A deck always gets the same difficulty: `wanted` only lets the work stop sooner.
    """
    position, grading = game.deal(deck), SOLVERS[game.id].grading
    playouts = playouts_from(game, position)
    # Not seeded by the deck, so that not even the player's luck depends on a hidden card.
    rng = Random(0)
    wins, left = 0, grading.playouts
    may_be_easy = grading.promising(position) and (
        not grading.careful_first or playouts.wins(_CAREFUL, rng)
    )
    easiest = int(not may_be_easy)
    while True:
        best, worst = (max(_place(count, grading), easiest) for count in (wins + left, wins))
        possible = DIFFICULTIES[best : worst + 1]
        if not any(each in wanted for each in possible):
            return None
        if not left or (wins and len(possible) == 1):
            break
        wins += playouts.wins(CASUAL, rng)
        left -= 1
    proven = wins or solve(game, position, Budget(grading.proof_nodes)).verdict is Verdict.WON
    return possible[0] if proven else None


def _place(wins: int, grading: Grading) -> int:
    """The index in `DIFFICULTIES` of a deal with so many wins."""
    return (wins < grading.easy_wins) + (wins < grading.medium_wins)
