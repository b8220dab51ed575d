"""Standings mark whoever is one tap from winning, which their progress does not show."""

import pytest

from samedeal.engine.games import GAMES
from samedeal.model.tables import TableSpec
from samedeal.play.deals.choosing import secret_deal
from samedeal.play.rooms.bot_games import bot_game_of
from samedeal.play.searches.jobs import BotMove
from tests.support.deals import hinted_line
from tests.support.races import deal, row_of
from tests.support.site import play, room_when


@pytest.mark.parametrize(("game", "last"), [("klondike-1", "finish"), ("freecell", "resign")])
async def test_the_mark_comes_goes_with_an_undo_and_ends_with_the_game(site, game, last):
    code, ada, bo = await site.room("Ada", "Bo")
    table, _ = await deal(ada, code, ada, bo, game=game)

    async def marked(can_finish):
        room = await room_when(bo, code, lambda room: row_of(room, ada).can_finish == can_finish)
        assert not row_of(room, bo).can_finish
        return row_of(room, ada)

    assert "finish" in (await play(ada, table, hinted_line(game)[:-1])).moves
    assert (await marked(True)).progress < GAMES[game].goal
    for move, can_finish in (("undo", False), ("redo", True)):
        await ada.tap(table, move)
        await marked(can_finish)
    await (ada.resign(table) if last == "resign" else ada.tap(table, last))
    assert (await marked(False)).status != "playing"


def test_a_bot_is_marked_between_its_last_two_moves():
    spec = TableSpec.of(secret_deal("klondike-1", "seed", "easy"), "race", "table", "bot", bot=True)
    line = ((10, "AC>f1", 1), (20, "2C>f1", 2), (30, "finish", 73))
    moves = [BotMove(at_ms=at, move=move, progress=to, undos=0) for at, move, to in line]
    game = bot_game_of(spec, moves)
    marked = [(cue.at_ms, cue.result.progress) for cue in game.cues if cue.result.can_finish]
    assert (marked, game.cues[-1].result.status) == ([(20, 2)], "won")
    assert game.trail.split() == ["10:1", "20:2", "30:73"]
