"""The tables of the games that the other parts of the tour do not play, and the way to them."""

from collections.abc import AsyncIterator, Sequence

from samedeal.engine.games import GAMES
from samedeal.engine.notation import DRAW, parse_move
from samedeal.engine.state import GameState
from tools.tour.games import hinted_line
from tools.tour.walk import Walk

# Piling cards onto the first column of this deal of one-suit Spider makes it 25 long.
LONG_COLUMN_SEED = "s13"
_SEED = "s1"


class Tables(Walk):
    async def as_a_visitor(self) -> AsyncIterator[str]:
        await self.go("/", ".hero")
        await self.press("More of today's deals")
        yield "all-deals"
        await self.page.keyboard.press("Escape")
        await self.press("Change the game: Klondike")
        yield "games"
        for game in ("golf", "pyramid", "freecell", "spider-2"):
            await self.go(f"/rules/{game}", ".guide")
            yield f"rules-{game}"

    def as_a_player(self) -> Sequence[AsyncIterator[str]]:
        return (self.alone(),)

    async def alone(self) -> AsyncIterator[str]:
        await self.solo("golf", _SEED, hinted_line("golf", _SEED, 6))
        yield "golf"
        await self.solo("pyramid", _SEED, hinted_line("pyramid", _SEED, 9))
        await self.page.locator('[data-pile="stock"]').press("Enter")
        yield "pyramid"
        await self.solo("freecell", "#617", hinted_line("freecell", "#617", 7))
        await self.page.keyboard.press("3")
        yield "freecell"
        await self.press("Menu")
        await self.press("Play deal number…")
        yield "deal-number"
        await self.solo("spider-4", _SEED, hinted_line("spider-4", _SEED, 30))
        yield "spider"
        await self.solo("spider-1", LONG_COLUMN_SEED, piled_up("spider-1", LONG_COLUMN_SEED, 25))
        yield "spider-long-column"
        await self.solo("spider-1", _SEED, hinted_line("spider-1", _SEED, 90))
        await self.press("Got it")
        yield "spider-runs-done"
        await self.press("Menu")
        await self.press("Choose another deal")
        yield "another-deal"


def piled_up(game: str, seed: str, length: int) -> list[str]:
    """The moves of a player who puts all that they can on the first column, until it is so long."""
    state, line = GameState.deal(GAMES[game], GAMES[game].shuffled(seed)), []
    while state.view["t1"].hidden + len(state.view["t1"].cards) < length:
        onto = (move for move in state.moves if parse_move(move).target == "t1")
        line.append(next(onto, DRAW))
        state = state.play(line[-1])
    return line
