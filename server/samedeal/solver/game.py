"""What each game's solver offers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol

from samedeal.engine.notation import Move
from samedeal.solver.budget import Budget
from samedeal.solver.skill import Skill


class Judge(Protocol):
    """Judges positions by their index in a line of play. Both methods may raise `OutOfBudget`."""

    def wins(self, index: int, budget: Budget) -> bool:
        """Whether the position can be won."""

    def lines(self, index: int, budget: Budget) -> Iterator[tuple[Move, ...]]:
        """Ever shorter winning lines, once `wins` has said yes. The first costs no budget."""


class Playouts(Protocol):
    """Games played straight through, without undo, by a player who sees only the cards on show.

    Each call plays a new game from the same position, until it is won or nothing helps.
    """

    def wins(self, skill: Skill, rng: Random) -> bool:
        """Whether the game is won. It is much faster than `line`."""

    def line(self, skill: Skill, rng: Random) -> list[Move]:
        """The moves of the game, spelled out in full."""


class Grading(NamedTuple):
    """A deal's difficulty is how often a casual player wins it.

    Attributes:
        playouts: How many games that player has at each deal.
        easy_wins: The fewest wins that make a deal easy.
        medium_wins: The fewest that make it medium. Below that it is hard.
        proof_nodes: The search for a win when no playout found one. Keep it small: trying
            another deal is cheaper than proving a difficult one.
        careful_first: An easy deal must also be won by a careful player's first game. Where
            easy deals are rare, that one playout rules out most of the others.
        promising: An easy deal's position must also pass this test, for a game where even one
            playout of every deal costs too much. It must always give a deal the same answer.
    """

    playouts: int
    easy_wins: int
    medium_wins: int
    proof_nodes: int
    careful_first: bool = False
    promising: Callable[[Any], bool] = lambda _: True


class BotTiming(NamedTuple):
    """`beat_ms` is how long each level of bot takes over an ordinary move."""

    beat_ms: Mapping[str, int]
    most_moves: int = 500


class Reviewing(NamedTuple):
    """How a review shares out its nodes. The scan and the probes get twice as many each round.

    Attributes:
        deal: Enough to win most deals, so that there is a line to show whatever happens next.
        scan: For proving losses, from the end of the game backwards.
        probe: For each try at a win earlier on. Where losses are readily proven, that is only
            insurance against running out.
    """

    deal: int = 1000
    scan: int = 4000
    probe: int = 83


@dataclass(frozen=True, slots=True)
class Solver:
    """`judge` takes the positions of one line, and `playouts` the position to play from.

    `rehearsals` is how many playouts a bot may try in its head on each guess at the unseen cards.
    A race waits for its bots' games, so a game whose playouts are slow allows few or none.
    """

    judge: Callable[[Sequence[Any]], Judge]
    playouts: Callable[[Any], Playouts]
    grading: Grading
    bot_timing: BotTiming
    rehearsals: int = 10
    reviewing: Reviewing = Reviewing()  # noqa: RUF009
