"""Every way to move a card, and what the table does about it."""

import re
import time
from itertools import pairwise

import pytest
from playwright.async_api import expect

from samedeal.engine.games import GAMES
from samedeal.engine.state import GameState
from tests.support.deals import after, deck_with
from tools.tour import settled

# The places in a deck of each column's face-up card.
T1, T2, T3, T4, T5, T6, T7 = 1, 8, 14, 19, 23, 26, 28
ACE_ON_TWO = deck_with({T2: "AH", 2: "2H"})
FIVE_FITS_TWO = deck_with(
    {29: "AH", 30: "2H", 31: "3H", 32: "4H", T1: "5H", T2: "QD", T3: "6S", T4: "7D", T5: "JD"}
)
HEARTS_TO_FOUR = [move for rank in "A234" for move in ("draw", f"{rank}H")]
RUN = [f"{rank}{'SH'[n % 2]}" for n, rank in enumerate("KQJT98765432A")]
LONGEST = deck_with({T7: "KS", **dict(enumerate(RUN[1:], 29))})
BUILD_LONGEST = [move for card in RUN[1:] for move in ("draw", f"{card}>t7")]


@pytest.fixture
async def slow(site):
    """The site at 300 ms of latency, and its proxy."""
    far, proxy = await site.proxied()
    proxy.delay_s = 0.15
    return far, proxy


@pytest.fixture
async def five(seated):
    """5H can go to its foundation or onto 6S, and 6S onto 7D."""

    async def seat(**options):
        return await seated("klondike-1", FIVE_FITS_TWO, HEARTS_TO_FOUR, **options)

    return seat


async def moves_after_setup(player, count=1):
    return (await player.logged(len(HEARTS_TO_FOUR) + count))[len(HEARTS_TO_FOUR) :]


@pytest.mark.parametrize("one_tap", [False, True])
async def test_a_triple_tap_moves_only_the_ace_and_three_taps_draw_three(seated, slow, one_tap):
    player = await seated("klondike-1", ACE_ON_TWO, at=slow[0], animated=True)
    if one_tap:
        await player.press("Menu")
        await player.press("Settings")
        await player.page.get_by_role("switch", name="One-tap").check()
        await player.press("Close")
    for name in ("AH", "stock"):
        await player.tap_quickly(name, 3)
    await expect(player.pile("stock")).to_have_accessible_name("Stock: 21 cards")
    assert await player.logged(4) == ["AH>f1", "draw", "draw", "draw"]


async def test_a_tapped_card_marks_its_places_and_lands_on_the_one_chosen(five):
    player = await five()
    await player.tap("5H")
    marked = await player.page.locator(".target").evaluate_all(
        "(all) => all.map((e) => e.dataset.card)"
    )
    assert sorted(marked) == ["4H", "6S"]
    await player.tap("6S")
    assert await moves_after_setup(player) == ["5H>t3"]


async def test_a_double_click_sends_a_card_to_its_foundation(five):
    player = await five(by="mouse")
    await player.page.mouse.dblclick(*await player.point("5H"))
    assert await moves_after_setup(player) == ["5H>f1"]


@pytest.mark.parametrize("by", ["mouse", "touch"])
async def test_a_drop_near_a_place_that_fits_is_forgiven(five, by):
    player = await five(by=by, animated=True)
    (left, y), (right, _) = await player.point("QD"), await player.point("6S")
    await player.drag(await player.point("5H"), (left + (right - left) * 0.4, y + 120))
    await player.drag(await player.point("6S"), await player.point("7D"))
    assert await moves_after_setup(player, 2) == ["5H>t3", "6S>t4"]


async def test_a_pen_drags_like_a_mouse(five):
    player = await five(by="mouse")
    pen = await player.page.context.new_cdp_session(player.page)
    start, end = await player.point("5H"), await player.point("f3")
    for kind, (x, y) in (("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)):
        event = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
        await pen.send(
            "Input.dispatchMouseEvent", event | {"buttons": int(kind != "mouseReleased")}
        )
    assert await moves_after_setup(player) == ["5H>f1"]


async def test_a_refused_or_interrupted_drag_puts_the_card_back_and_a_refusal_says_why(five):
    player = await five(animated=True)
    home = await player.point("QD")
    await player.drag(home, await player.point("JD"))
    await player.sees("Only a black 10 goes on the Jack of diamonds.")
    assert await player.point("QD") == home
    await player.drag(home, await player.point("7D"), let_go=False)
    assert await player.point("QD") == home
    assert await moves_after_setup(player, 0) == []


async def test_cards_move_before_the_server_has_heard_and_roll_back_if_it_refuses(five, site):
    far, proxy = await site.proxied()
    player = await five(at=far, animated=True)
    proxy.losing.add("up")
    for name in ("5H", "6S", "6S", "7D", "QD", "JD"):
        await player.tap(name)
    await expect(player.pile("t4")).to_have_accessible_name(re.compile("6 of spades, 5 of hearts"))
    await expect(player.pile("t5")).to_have_accessible_name(re.compile("Queen of diamonds"))
    await expect(player.card(FIVE_FITS_TWO[8])).to_have_count(0)

    proxy.cut()
    await player.sees("Only a black 10")
    state = GameState.deal(GAMES["klondike-1"], FIVE_FITS_TWO)
    await player.shows(after(state, *HEARTS_TO_FOUR, "5H>t3", "6S>t4"))
    proxy.losing.add("up")
    await player.press("Undo")
    await expect(player.pile("t3")).to_have_accessible_name(re.compile("6 of spades, 5 of hearts"))


async def test_a_key_on_a_run_waits_to_learn_which_card_can_move(five, site):
    far, proxy = await site.proxied()
    player = await five(at=far, by="keyboard")
    proxy.losing.add("up")
    for key in "1334d":
        await player.page.keyboard.press(key)
    await expect(player.pile("t3")).to_have_accessible_name(re.compile("6 of spades, 5 of hearts"))
    proxy.cut()
    assert await moves_after_setup(player, 3) == ["5H>t3", "6S>t4", "draw"]


async def test_a_card_just_uncovered_lands_on_one_that_could_itself_move(seated, site):
    far, proxy = await site.proxied()
    deck = deck_with({29: "5H", 30: "KD", T3: "6S", T4: "7D"})
    player = await seated("klondike-1", deck, ["draw"], at=far)
    await player.tap("stock")
    await player.card("KD").wait_for()
    proxy.losing.add("up")
    await player.press("Undo")
    await player.tap("5H")
    await player.tap("6S")
    proxy.cut()
    assert await player.logged(4) == ["draw", "draw", "undo", "5H>t3"]


async def test_dragging_far_down_and_hammering_undo_neither_scrolls_zooms_nor_selects(five):
    player = await five()
    await player.page.evaluate("window.stillHere = true")
    x, y = await player.point("QD")
    await player.drag((x, y), (x, 840))
    box = await player.button("Undo").bounding_box()
    for _ in range(5):
        await player.tap_at(box["x"] + 30, box["y"] + 35)
    state = "[window.stillHere, visualViewport.scale, scrollY, String(getSelection())]"
    assert await player.page.evaluate(state) == [True, 1, 0, ""]
    assert await moves_after_setup(player, 5) == ["undo"] * 5


@pytest.mark.parametrize("size", [(320, 568), (667, 375), (568, 320), (2560, 1440)])
async def test_the_longest_column_fits_and_each_of_its_cards_can_be_read_and_tapped(seated, size):
    player = await seated("klondike-1", LONGEST, BUILD_LONGEST, size=size)
    await player.press("Got it")
    felt = await player.page.locator(".felt").bounding_box()
    boxes = [await player.card(card).bounding_box() for card in RUN]
    assert boxes[-1]["y"] + boxes[-1]["height"] <= felt["y"] + felt["height"]
    # A face keeps its index within the top 0.32 of its width.
    for upper, lower in pairwise(boxes):
        assert lower["y"] - upper["y"] >= upper["width"] * 0.32 - 1
    for card in RUN:
        await player.tap(card)
        await expect(player.page.locator(".card.selected")).to_have_count(
            len(RUN) - RUN.index(card)
        )
        await player.page.keyboard.press("Escape")
    assert not await player.scrolls()


async def test_draw_3_is_fanned_and_looks_the_same_after_an_undo_and_a_reload(seated):
    deck = deck_with({32: "AH", 33: "AD", 34: "AS"})
    player = await seated("klondike-3", deck, by="mouse")
    state = GameState.deal(GAMES["klondike-3"], deck)
    state = await player.play(state, ["draw", "draw", "AS>f1", "AD>f2", "AH>f3"])
    await player.press("Undo")
    await player.shows(state := state.play("undo"))
    fan = [await player.point(card) for card in state.view["waste"].cards]
    assert fan[0][0] < fan[1][0] < fan[2][0]

    await player.page.reload()
    await player.dealt()
    assert [await player.point(card) for card in state.view["waste"].cards] == fan
    await player.tap(state.view["waste"].cards[0])
    await expect(player.page.locator(".card.selected")).to_have_attribute("data-card", "AH")


async def test_the_stock_is_top_left_unless_the_layout_is_left_handed(five):
    player = await five()
    stock, foundation, column = [await player.point(pile) for pile in ("stock", "f4", "t1")]
    assert (stock[0] < foundation[0], stock[1] == foundation[1] < column[1]) == (True, True)
    await player.press("Menu")
    await player.press("Settings")
    await player.page.get_by_role("switch", name="Left-handed").check()
    await player.page.reload()
    await player.dealt()
    assert await player.point("stock") == foundation


async def test_a_change_of_draw_mode_deals_anew_only_after_confirmation(five):
    player = await five()
    for answer, title in (("Cancel", "Klondike, draw 1"), ("Switch and deal", "Klondike, draw 3")):
        for name in ("Menu", "Switch to draw 3", answer):
            await player.press(name)
        await expect(player.page.get_by_role("heading", level=1)).to_have_text(title)
    await player.page.go_back()
    await expect(player.pile("f1")).to_have_accessible_name(re.compile("4 of hearts"))
    await player.page.go_forward()
    await expect(player.pile("stock")).to_have_accessible_name("Stock: 24 cards")


async def test_suit_colour_selection_and_hint_differ_without_their_hues(seated):
    deck = deck_with({T1: "6H", T2: "6D", T3: "6S", T4: "6C", T5: "AH"})
    player = await seated("klondike-1", deck)
    await player.press("Hint")
    await player.sees("Move the Ace of hearts to foundation 1.")
    await player.tap("6H")
    await settled(player.page)
    outline = "(card) => getComputedStyle(card, '::after').borderTopStyle"
    assert [await player.card(card).evaluate(outline) for card in ("6H", "AH", "6D")] == [
        "solid",
        "dashed",
        "none",
    ]

    lightness = """(card) => {
      const suit = getComputedStyle(card.querySelector(".face")).getPropertyValue("--suit");
      const [r, g, b] = suit.match(/\\w\\w/g).map((hex) => parseInt(hex, 16));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    }"""
    greys = [await player.card(card).evaluate(lightness) for card in ("6H", "6D", "6S", "6C")]
    assert min(greys[:2]) > max(greys[2:]) + 30
    shapes = (
        "(card) => [...card.querySelectorAll('path')].map((path) => path.getAttribute('d')).join()"
    )
    assert len({await player.card(card).evaluate(shapes) for card in ("6H", "6D", "6S", "6C")}) == 4


async def test_a_screen_reader_hears_each_move_keeps_its_place_and_learns_no_hidden_card(five):
    player = await five(by="keyboard")
    page, speech = player.page, player.page.locator("#speech p").last
    await page.keyboard.press("ArrowDown")
    await page.keyboard.press("ArrowDown")
    await expect(player.pile("t1")).to_be_focused()
    await expect(player.pile("t1")).to_have_accessible_name("Column 1: 5 of hearts. Playable")
    await page.keyboard.press("Enter")
    await expect(speech).to_have_text(
        "5 of hearts selected. It can go to foundation 1 or column 3."
    )
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        await page.keyboard.press(key)
    # The offer of large print is made at this move, and waits its turn.
    await expect(speech).to_contain_text("Below the cards are settings")
    await expect(page.locator("#speech p").nth(-2)).to_have_text("5 of hearts to column 3.")

    # A screen reader's own activation is a click with no press.
    for pile in ("t3", "t4"):
        await player.pile(pile).dispatch_event("click")
    await expect(speech).to_have_text(re.compile(r"6 of spades to column 4\. Turned \w+ of \w+\."))
    await page.keyboard.press("Control+z")
    await expect(speech).to_have_text("Undone.")
    await expect(player.pile("t3")).to_be_focused()
    name = re.compile(r"^Column 3: 2 face down, 6 of spades, 5 of hearts\.")
    await expect(player.pile("t3")).to_have_accessible_name(name)
    await page.keyboard.press("?")
    await expect(page.get_by_role("dialog", name="Keyboard")).to_be_visible()
    await page.keyboard.press("Escape")
    await expect(player.pile("t3")).to_be_focused()


async def test_a_tap_that_slides_a_little_is_still_a_tap(five):
    player = await five(by="mouse")
    await player.tap("5H")
    x, y = await player.point("6S")
    await player.drag((x, y), (x + 12, y))
    assert await moves_after_setup(player) == ["5H>t3"]


async def test_escape_ends_a_drag_and_bare_felt_takes_a_card_but_picks_none(five):
    player = await five(by="mouse")
    home, (x, _) = await player.point("5H"), await player.point("6S")
    await player.drag(home, await player.point("f1"), let_go=False)
    await player.page.keyboard.press("Escape")
    await player.page.mouse.up()
    assert await player.point("5H") == home
    await player.tap_at(x, 700)
    await expect(player.page.locator(".selected")).to_have_count(0)
    await player.tap("5H")
    await player.tap_at(x, 700)
    assert await moves_after_setup(player) == ["5H>t3"]


@pytest.mark.parametrize(("pointed", "moved"), [("JS", ["JS>t1"]), ("QH", []), ("TH", [])])
async def test_only_the_card_that_was_picked_ever_moves(seated, pointed, moved):
    deck = deck_with({T7: "KS", T1: "QD", **dict(enumerate(RUN[1:5], 29))})
    player = await seated("klondike-1", deck, BUILD_LONGEST[:8])
    await player.tap(pointed)
    await player.tap("QD")
    await player.tap("stock")
    assert (await player.logged(9 + len(moved)))[8:] == [*moved, "draw"]


@pytest.mark.parametrize(
    ("times_s", "moved"),
    [((0, 0.7), True), ((0, 5, 5.2), True), ((0, 5, 5.7), True), ((0, 5), False)],
)
async def test_a_slow_double_tap_or_one_on_a_selected_card_sends_it_on(five, times_s, moved):
    player = await five()
    screen = await player.page.context.new_cdp_session(player.page)
    (x, y), now = await player.point("5H"), time.time()
    for at_s in times_s:
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": now + at_s}
            await screen.send("Input.dispatchTouchEvent", touch)
    await expect(player.page.locator(".selected")).to_have_count(0)
    await player.tap("stock")
    assert await moves_after_setup(player, 1 + moved) == [*["5H>f1"] * moved, "draw"]
