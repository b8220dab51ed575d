"""What each game implements, with the defaults that suit a game of one ordinary deck."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, TypeVar

from samedeal.engine.cards import BIT, ORDERED_DECK, Card, CardBits, Cards
from samedeal.engine.errors import IllegalMove
from samedeal.engine.notation import Move, Notation
from samedeal.engine.shuffle import SHUFFLE, shuffled
from samedeal.engine.view import View, diff, shown_cards

P = TypeVar("P")


class Game(ABC, Generic[P]):
    """The rules of one game, over its own immutable position type `P`.

    Undo, redo and restart are not here: `GameState` provides them for every game.

    Attributes:
        id: The name used in records and messages.
        goal: The progress of a won game, and of no other. It is below 1,000.
        notation: The forms that its moves take.
        sprint_s: The time limit of a Sprint.
        relaxed_s: The time limit of a Relaxed race.
        deck: Every card, in the order before the shuffle. A face may occur more than once.
    """

    id: str
    goal: int
    notation: Notation
    sprint_s: int
    relaxed_s = 30 * 60
    deck: Cards = ORDERED_DECK

    @abstractmethod
    def deal(self, deck: Cards) -> P:
        """The opening position."""

    @abstractmethod
    def moves(self, position: P) -> tuple[Move, ...]:
        """Every legal move, spelled out in full."""

    @abstractmethod
    def refusal(self, position: P, move: Move) -> IllegalMove:
        """Why a move in the game's notation is not legal, without giving away a hidden card."""

    @abstractmethod
    def apply(self, position: P, move: Move) -> P:
        """The position after one of `moves`."""

    @abstractmethod
    def view(self, position: P) -> View:
        """Every pile, as the player sees it."""

    @abstractmethod
    def progress(self, position: P) -> int:
        """How far the position is on the way to `goal`."""

    @abstractmethod
    def score(self, position: P) -> int:
        """The points of the line that led here."""

    @abstractmethod
    def hint(self, position: P, seen: CardBits) -> Move | None:
        """A useful move, chosen from the `seen` cards alone. Following hints never loops."""

    @abstractmethod
    def stuck(self, position: P, seen: CardBits, thorough: bool) -> bool | None:
        """Whether the `seen` cards prove that only undoing can help. None if the search ran out.

        Every tap can afford the quick search. A `thorough` one may take a second or two.
        """

    def is_reversible(self, before: P, move: Move, after: P) -> bool:
        """Whether legal moves could take the move back, with nothing gained on the way.

        The same positions are then within reach, so `stuck` need not be asked again. False is
        always safe.
        """
        return False

    def spell_out(self, position: P, move: Move) -> Move:
        """The full form of a short move such as ``7H>f``; any other move as it came."""
        return move

    def safe_moves(self, position: P, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """Those of the legal `moves` that can never cost a win, and so need no thought."""
        return ()

    def counters(self, position: P) -> Mapping[str, int]:
        """What the player may know that no pile shows, such as how many passes are left."""
        return {}

    def changes(self, before: P, after: P) -> View:
        """The piles that differ between two positions on one line.

        Every tap asks this, so it pays to answer without making either view.
        """
        return diff(self.view(before), self.view(after))

    def shuffled(self, seed: str) -> Cards:
        """The deck of a seed, in dealing order, the same for ever. Raises `BadSeed`."""
        return shuffled(seed, self.deck)

    def shuffle_name(self, seed: str) -> str:
        """What a record calls the method that `shuffled` uses for this seed."""
        return SHUFFLE

    def deal_number(self, seed: str) -> int | None:
        """The number that players know this seed's deal by, in a game that has such numbers."""
        return None

    def on_show(self, position: P, piles: View) -> CardBits:
        """A bit for each face-up card, at least for those in `piles`.

        A game with copies of a face overrides this and `remembered`, and numbers its cards in a
        way that tells the copies apart, such as by their places in the deal.
        """
        return shown_cards(piles)

    def remembered(self, dealt: Cards, seen: CardBits) -> list[Card | None]:
        """A deck in dealing order as its player knows it: None for each card not `seen`."""
        return [card if seen & BIT[card] else None for card in dealt]
