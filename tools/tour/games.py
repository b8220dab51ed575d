"""The screens of a first visit, a solo game and a race."""

from collections.abc import AsyncIterator, Sequence

from samedeal.engine.games import GAMES
from samedeal.engine.state import GameState
from samedeal_protocol import requests
from tools.tour.walk import Walk

# Following the hints wins these deals, and leads the last to a dead end.
KLONDIKE_SEED, _DRAW_3_SEED, TRIPEAKS_SEED, _DEAD_END_SEED = "s106", "s25", "s146", "dead end"
_CROWD = 50


class Games(Walk):
    async def as_a_visitor(self) -> AsyncIterator[str]:
        await self.go("/", ".hero")
        yield "home"
        await self.press("Settings")
        yield "settings"
        await self.page.keyboard.press("Escape")
        await self.press("Easy deals")
        yield "difficulty"
        await self.page.keyboard.press("Escape")
        await self.press("Join by code")
        yield "join-by-code"
        for game in ("klondike-3", "tripeaks"):
            await self.go(f"/rules/{game}", ".guide")
            yield f"rules-{game}"
        await self.go(f"/r/{(await self.mine.create_room('tripeaks')).room}", "form")
        yield "invited"
        await self.go("/", ".hero")
        await self.press("Race a bot")
        await self.press("Menu")
        await self.press("Give up")
        await self.press("Give up")
        await self.shown(".name-request")
        yield "first-result"

    def as_a_player(self) -> Sequence[AsyncIterator[str]]:
        return self.alone(), self.in_a_race(), self.in_a_crowd()

    async def alone(self) -> AsyncIterator[str]:
        await self.go("/r/BCDFGH", ".button.primary")
        yield "no-such-room"
        await self._solo("klondike-1", KLONDIKE_SEED, 0)
        yield "first-game"
        await self.press("Got it")
        await self._solo("klondike-3", _DRAW_3_SEED, 30)
        await self.page.keyboard.press("w")
        yield "klondike-selected"
        await self.press("Hint")
        await self.shown(".toast")
        yield "hint"
        await self.press("Menu")
        yield "menu"
        await self.press("Switch to draw 1")
        yield "confirm"
        await self.press("Cancel")
        await self.page.keyboard.press("?")
        yield "keyboard"
        await self._solo("klondike-1", KLONDIKE_SEED, -1)
        yield "klondike-finish"
        await self.press("Finish")
        await self.shown(".felt-notice[data-kind=won] h2")
        yield "won"
        await self._solo("tripeaks", _DEAD_END_SEED, None)
        yield "tripeaks-dead-end"
        await self.press("Give up and review")
        await self.press("Review")
        await self.page.locator("dialog h3").wait_for()
        yield "review"
        await self.press("Show that moment")
        yield "replay"

    async def in_a_race(self) -> AsyncIterator[str]:
        code = (await self.mine.create_room("klondike-1", seed=KLONDIKE_SEED)).room
        rivals = await self.rivals(code, ["Merry Finch", "Swift Hare"])
        await rivals[0].request(requests.RoomReady(code))
        await self.mine.request(requests.RoomAddBot(code, "novice"))
        await self.go(f"/r/{code}", ".ready")
        yield "lobby"
        await self.press("Change")
        yield "next-race"
        await self.press("Close")
        await self.press("Start the race")
        await self.page.locator(".countdown").wait_for()
        yield "countdown"

        line, racers = hinted_line("klondike-1", KLONDIKE_SEED), [self.mine, *rivals]
        await self.race(code, racers, line, [34, 48, 22])
        await self.go(f"/r/{code}", ".track")
        yield "race-klondike"
        await self.press("React")
        yield "reactions"
        await self.press("Close")
        await self.press("Menu")
        await self.press("Manage players")
        yield "manage-players"
        await self.race(code, racers, line, [len(line), 60, 40])
        await self.go(f"/r/{code}", ".standings")
        yield "waiting-for-others"
        await self.press("Watch Merry Finch")
        await self.page.locator("dialog .felt").wait_for()
        yield "watching"
        await self.press("Close")
        await self.race(code, rivals, line, [len(line), 56])
        await self.mine.request(requests.RoomEnd(code, 1))
        await self.page.locator(".chart").wait_for()
        yield "results"
        await self.page.locator("a[href^='/replay/'][href*='+']").first.click()
        await self.page.get_by_role("slider").fill("70")
        yield "replay-beside"
        await self.go("/", ".under-way")
        yield "home-returning"
        await self.page.locator(".under-way button").click()
        yield "under-way"

    async def in_a_crowd(self) -> AsyncIterator[str]:
        code = (await self.mine.create_room("tripeaks", seed=TRIPEAKS_SEED)).room
        rivals = await self.rivals(code, [f"Guest {number}" for number in range(1, _CROWD)])
        await self.go(f"/r/{code}/tv", "img.qr")
        yield "tv-arrivals-of-fifty"
        await self.mine.series(code, 2)
        await self.mine.start(code)
        lengths = [9, *(number * 7 % 31 for number in range(1, _CROWD))]
        await self.race(code, [self.mine, *rivals], hinted_line("tripeaks", TRIPEAKS_SEED), lengths)
        yield "tv-race-of-fifty"
        await self.go(f"/r/{code}", ".track")
        await self.press("Got it")
        yield "race-of-fifty"
        await self.mine.request(requests.RoomKick(code, rivals[0].player.id))
        await self.mine.request(requests.RoomEnd(code, 1))
        await self.page.locator(".chart").wait_for()
        yield "results-of-fifty"
        await self.press("Keep playing")
        await self.shown(".readiness")
        yield "playing-on"
        await self.go(f"/r/{code}/tv", ".series-table")
        yield "tv-results-of-fifty"

    async def _solo(self, game: str, seed: str, moves: int | None) -> None:
        await self.solo(game, seed, hinted_line(game, seed)[:moves])


def hinted_line(game: str, seed: str, most: int = 1000) -> list[str]:
    """The moves of a player who follows hints until there are none."""
    state, line = GameState.deal(GAMES[game], GAMES[game].shuffled(seed)), list[str]()
    while len(line) < most and (move := state.hint()):
        state = state.play(move)
        line.append(move)
    return line
