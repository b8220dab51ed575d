import re
from itertools import pairwise

import pytest
from playwright.async_api import expect

from samedeal.engine.games import GAMES
from samedeal.engine.shuffle import shuffled
from samedeal.engine.state import GameState
from tests.support.deals import WINNABLE, deck_with, hinted_line

BASE = "2C 3D 4H 5S 6C 7D 8H 9S TC JD".split()
CHAIN = deck_with({29: "AH", **dict(enumerate(BASE, 19))})
DEAD_END = shuffled("dead end"), hinted_line("tripeaks", "dead end")


async def test_a_chain_of_six_needs_no_answer_from_the_server(seated, site):
    far, proxy = await site.proxied()
    player = await seated("tripeaks", CHAIN, at=far, animated=True)
    proxy.losing.add("up")
    for card in BASE[:6]:
        await player.tap(card)
    await expect(player.pile("waste")).to_have_accessible_name(re.compile("^Waste: 7 of diamonds"))
    await expect(player.card(CHAIN[9])).to_have_count(0)
    proxy.cut()
    await expect(player.card(CHAIN[9])).to_have_count(1)
    assert await player.logged(6) == BASE[:6]


@pytest.mark.parametrize("moves", [True, False])
async def test_a_card_travels_by_transform_unless_motion_is_reduced(seated, moves):
    player = await seated("tripeaks", CHAIN, animated=moves)
    await player.page.evaluate(
        """() => {
          window.pieces = [...document.querySelectorAll(".card")];
          window.transitions = new Set();
          addEventListener("transitionrun", (event) => transitions.add(event.propertyName));
        }"""
    )
    await player.play(GameState.deal(GAMES["tripeaks"], CHAIN), [*BASE[:2], "draw"])
    await player.point(CHAIN[29])
    assert await player.page.evaluate("[...transitions]") == (["transform"] if moves else [])
    assert await player.page.evaluate("pieces.filter((piece) => piece.isConnected).length") == 52


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
async def test_every_card_of_the_base_row_can_be_tapped_on_the_smallest_phone(seated, size):
    player = await seated("tripeaks", CHAIN, size=size)
    boxes = [await player.card(card).bounding_box() for card in BASE]
    assert boxes[0]["x"] >= 0
    assert boxes[-1]["x"] + boxes[-1]["width"] <= size[0]
    assert min(b["x"] - a["x"] for a, b in pairwise(boxes)) >= 30
    for card in BASE:
        await player.tap(card)
    assert not await player.scrolls()
    assert await player.logged(10) == BASE


async def test_a_negative_score_has_a_minus_sign(seated):
    player = await seated("tripeaks", CHAIN, ["draw"])
    await expect(player.figure("score")).to_have_text("\N{MINUS SIGN}5")


async def test_an_ace_on_a_king_is_refused_with_the_reason_and_dragging_moves_nothing(seated):
    player = await seated("tripeaks", deck_with({29: "KH", 19: "AS", 20: "QS"}), by="mouse")
    await player.tap("AS")
    await player.sees("King and Ace do not join.")
    home = await player.point("QS")
    await player.drag(home, await player.point("waste"), let_go=False)
    assert await player.point("QS") == home
    assert await player.logged(0) == []


async def test_a_dead_end_offers_undo_and_a_new_game_and_shows_no_redeal_mark(seated):
    player = await seated("tripeaks", *DEAD_END)
    notice = player.page.locator(".felt-notice")
    await expect(notice.get_by_role("heading")).to_have_text("No moves available")
    await expect(player.page.locator(".base .icon")).to_have_count(0)
    await notice.get_by_role("button", name="Undo").tap()
    await expect(notice).not_to_contain_text("No moves available")
    await player.press("Redo")
    await player.press("New Game")
    await expect(player.pile("stock")).to_have_accessible_name("Stock: 23 cards")


async def test_keys_take_cards_by_rank_and_the_focus_moves_to_a_neighbour(seated):
    player = await seated("tripeaks", CHAIN, by="keyboard")
    await player.tab_to(player.pile("p19"))
    await player.page.keyboard.press("Enter")
    await expect(player.pile("p20")).to_be_focused()
    await player.page.keyboard.type("34d")
    assert await player.logged(4) == [*BASE[:3], "draw"]


async def test_a_win_is_celebrated_with_sound_unless_muted(seated):
    line = hinted_line("tripeaks")
    deck = shuffled(WINNABLE["tripeaks"])
    player = await seated("tripeaks", deck, line[:-2], by="mouse", animated=True)
    await player.page.evaluate(
        """() => {
          window.notes = 0;
          const start = OscillatorNode.prototype.start;
          OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
        }"""
    )
    for sound, move in zip((False, True), line[-2:], strict=True):
        await player.press("Menu")
        await player.press("Settings")
        await player.page.get_by_role("switch", name="Sound").set_checked(sound)
        await player.press("Close")
        assert await player.page.evaluate("notes") == 0
        await player.tap("stock" if move == "draw" else move)
    await expect(player.page.locator(".confetti").first).to_be_attached()
    await player.sees("You solved it!")
    assert await player.page.evaluate("notes") > 0
