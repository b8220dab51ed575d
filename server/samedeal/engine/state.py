"""A game in play: its position and the history behind undo, redo and restart."""

from collections.abc import Mapping
from typing import Any, Generic

from msgspec import Struct

from samedeal.engine.cards import CardBits, Cards, shared
from samedeal.engine.errors import IllegalMove
from samedeal.engine.game import Game, P
from samedeal.engine.history import History
from samedeal.engine.notation import HISTORY_MOVES, REDO, RESTART, UNDO, Move
from samedeal.engine.view import View


class GameState(Struct, Generic[P], frozen=True, eq=False, gc=False):
    """Immutable: `play` returns the next state. A server holds thousands, so it is kept small.

    Attributes:
        moves: Every legal move, spelled out in full.
        changed: The piles that the last move changed, as `diff` would give them.
        undos: How often the player has undone or restarted.
        seen: Every card that has been on show, also in lines since undone.
        depth: How many moves of the history lead to `position`. The others can be redone.
    """

    game: Game[P]
    position: P
    moves: tuple[Move, ...]
    changed: View
    progress: int
    undos: int
    seen: CardBits
    _history: History[P]
    depth: int

    @classmethod
    def deal(cls, game: Game[P], deck: Cards) -> "GameState[P]":
        return cls.at(game, game.deal(shared(deck)))

    @classmethod
    def at(cls, game: Game[P], position: P) -> "GameState[P]":
        """A state that starts from any position, with no history."""
        moves, progress = game.moves(position), game.progress(position)
        seen = game.on_show(position, game.view(position))
        return cls(game, position, moves, {}, progress, 0, seen, History.starting(position), 0)

    @property
    def view(self) -> View:
        """Made anew each time. After a move, `changed` is much cheaper."""
        return self.game.view(self.position)

    @property
    def score(self) -> int:
        return self.game.score(self.position)

    @property
    def counters(self) -> Mapping[str, int]:
        return self.game.counters(self.position)

    @property
    def won(self) -> bool:
        return self.progress == self.game.goal

    @property
    def stuck(self) -> bool | None:
        """By the quick search, which gives None if it cannot tell."""
        return not self.won and self.game.stuck(self.position, self.seen, thorough=False)

    def stuck_after(
        self, before: "GameState[P]", move: Move, was_stuck: bool | None
    ) -> bool | None:
        """As `stuck`, but keeps what was known before the move wherever that still holds."""
        if move in (UNDO, RESTART):
            return self.stuck
        # Only going back leads out of a dead end.
        if was_stuck or (
            move != REDO
            and self.seen == before.seen
            and self.game.is_reversible(before.position, move, self.position)
        ):
            return was_stuck
        return self.stuck

    @property
    def safe(self) -> tuple[Move, ...]:
        return self.game.safe_moves(self.position, self.moves)

    def hint(self) -> Move | None:
        return None if self.won else self.game.hint(self.position, self.seen)

    def resolve(self, move: str) -> Move:
        """The one among `moves` that a move, perhaps in short form, stands for.

        Raises:
            MalformedMove: The text is not in the notation.
            IllegalMove: The rules do not allow it now.
        """
        if move in self.moves:
            # Our own string, so that a history holds none of its own.
            return self.moves[self.moves.index(move)]
        self.game.notation.check(move)
        if self.won:
            raise IllegalMove("already_won")
        if move in HISTORY_MOVES:
            raise IllegalMove(f"nothing_to.{move}")
        full = self.game.spell_out(self.position, move)
        if full not in self.moves:
            raise self.game.refusal(self.position, move)
        return full

    def play(self, move: str) -> "GameState[P]":
        """The state after a move. Raises as `resolve` does."""
        move = self.resolve(move)
        game, history, depth, undos = self.game, self._history, self.depth, self.undos
        if move in (UNDO, RESTART):
            depth, undos = depth - 1 if move == UNDO else 0, undos + 1
            position = history.position_before(depth, game)
        elif move == REDO:
            position = game.apply(self.position, history.move(depth))
            depth += 1
        else:
            position = game.apply(self.position, move)
            history = history.branched(depth, self.position, move)
            depth += 1

        moves: tuple[Move, ...] = ()
        if (progress := game.progress(position)) != game.goal:
            moves = game.moves(position) + ((UNDO, RESTART) if depth else ())
            if depth < history.length:
                moves += (REDO,)
        changed = game.changes(self.position, position)
        seen = self.seen | game.on_show(position, changed)
        return GameState(game, position, moves, changed, progress, undos, seen, history, depth)


AnyGameState = GameState[Any]
