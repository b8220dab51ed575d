"""Large print, a hidden clock, and cards that go to the foundations by themselves."""

from playwright.async_api import expect

from samedeal.engine.games import GAMES
from tests.support.deals import deck_with
from tools.tour import settled

# The ends of Klondike's columns, and under the last a 2 that is safe once its Ace has gone.
# The 3 of hearts can follow it, but a black 2 might yet need it.
DECK = deck_with({1: "9S", 8: "9D", 14: "KD", 19: "KS", 23: "3H", 26: "QH", 27: "2H", 28: "AH"})
HOME = ["AH>f1", "2H>f1"]


async def test_the_first_game_offers_large_print_and_one_tap_below_the_cards(seated):
    player = await seated("klondike-1", DECK, by="mouse")
    simple_face = player.card("9S").locator(".face-compact .face-large")
    await expect(simple_face).to_be_hidden()
    await player.press("Got it")
    await player.press("One-tap moves")
    await player.press("Large print")
    await expect(simple_face).to_be_visible()
    await settled(player.page)
    offer, felt = [await player.page.locator(box).bounding_box() for box in (".comfort", ".felt")]
    assert offer["y"] >= felt["y"] + felt["height"]
    await player.tap("AH")
    await expect(player.figure("moves")).to_have_text("1")

    await player.press("Close the offer")
    await player.press("Menu")
    await player.press("Settings")
    await player.page.get_by_role("switch", name="Hide the clock").check()
    await player.page.reload()
    await expect(simple_face).to_be_visible()
    await expect(player.figure("time")).to_be_hidden()
    await expect(player.page.locator(".comfort")).to_have_count(0)


async def test_columns_open_further_where_the_felt_is_tall(seated):
    player = await seated("freecell", GAMES["freecell"].deck)
    shown = {}
    for size in ((1440, 900), (820, 1180), (390, 844)):
        await player.page.set_viewport_size({"width": size[0], "height": size[1]})
        await settled(player.page)
        first, second = [await player.card(name).bounding_box() for name in ("AC", "9C")]
        shown[size[0]] = (second["y"] - first["y"]) / first["width"]
    assert shown[1440] < 0.5 < 0.65 < min(shown[820], shown[390])


async def test_safe_cards_follow_a_move_and_go_back_with_it_after_a_reload_too(seated):
    player = await seated("klondike-1", DECK)
    await player.page.evaluate("""localStorage["samedeal.preferences"] = '{"autoPlay": true}'""")
    await player.page.reload()
    await player.dealt()
    await player.tap("stock")
    for press, moves in (("Undo", "3"), ("Redo", "0"), ("Undo", "3")):
        await expect(player.figure("moves")).to_have_text(moves)
        await player.press(press)
        if press == "Redo":
            await expect(player.figure("progress")).to_have_text("4/73")
            await player.page.reload()
    assert await player.logged(12) == ["draw", *HOME, *["undo"] * 3, *["redo"] * 3, *["undo"] * 3]


async def test_a_right_click_sends_all_that_can_go_and_one_undo_brings_them_back(seated):
    player = await seated("klondike-1", DECK, by="mouse")
    spot = await player.point("9S")
    await player.page.mouse.click(*spot, button="right")
    await expect(player.figure("moves")).to_have_text("3")
    await expect(player.figure("score")).to_have_text("45")
    await player.page.mouse.click(*spot, button="right")
    await player.is_told("No card can go to a foundation.")
    await player.page.keyboard.press("u")
    assert await player.logged(6) == [*HOME, "3H>f1", *["undo"] * 3]
