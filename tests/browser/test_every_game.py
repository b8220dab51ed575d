"""What each game does at the table that Klondike and TriPeaks do not."""

import asyncio
import re
from itertools import pairwise

import pytest
from playwright.async_api import expect

from samedeal.engine.games import GAMES
from samedeal.engine.notation import parse_move
from tests.support.deals import WINNABLE, after, dealt, deck_with, hinted_line
from tests.support.site import play, start_race
from tools.tour import settled
from tools.tour.tables import LONG_COLUMN_SEED, piled_up

# A second tap within this time may be taken for the tail of a double tap.
SPARE_TAP_S = 0.3


def ignores_a_second_tap(game, move):
    if game.startswith("spider"):
        return move == "draw"
    return game in ("golf", "pyramid") and len(move) == 2


async def at_start_of(seated, game, moves=(), seed=None, **options):
    return await seated(game, GAMES[game].shuffled(seed or WINNABLE[game]), moves, **options)


@pytest.mark.parametrize(
    ("game", "skipped"),
    [
        pytest.param("golf", 0, marks=pytest.mark.slow),
        ("pyramid", 0),
        ("freecell", 0),
        pytest.param("spider-1", 0, marks=pytest.mark.slow),
        pytest.param("spider-2", 105, marks=pytest.mark.slow),
        ("spider-4", 125),
    ],
)
async def test_it_is_won_by_taps_on_a_phone(seated, game, skipped):
    start, rest = hinted_line(game)[:skipped], hinted_line(game)[skipped:]
    player, state = await at_start_of(seated, game, start), after(dealt(game), *start)
    for move in rest:
        state = await player.move(move, state)
        if ignores_a_second_tap(game, move):
            await asyncio.sleep(SPARE_TAP_S)
    await player.sees("You solved it!")


async def test_a_double_tap_takes_one_card_although_another_is_then_under_the_finger(seated):
    golf = await seated("golf", deck_with({36: "QS", 29: "JC", 22: "TS"}))
    await golf.tap_quickly("JC", 2)
    await golf.tap("stock")
    assert await golf.logged(2) == ["JC", "draw"]

    # The King in the base row covers another, whose other cover has gone.
    deck = deck_with({22: "KD", 23: "KH", 16: "KS"})
    pyramid = await seated("pyramid", deck, ["KD"])
    await pyramid.tap_quickly("KH", 2)
    await pyramid.tap("draw")
    assert await pyramid.logged(3) == ["KD", "KH", "draw"]


async def test_pyramid_is_played_by_dragging_and_shows_and_speaks_the_passes_left(seated):
    line = hinted_line("pyramid")
    player = await at_start_of(seated, "pyramid", by="mouse")
    state = await player.play(dealt("pyramid"), line[:2])
    assert all("+" in move for move in line[:2])
    await expect(player.pile("draw")).to_have_text("2 passes left")
    await player.page.keyboard.type("d" * (state.view["stock"].hidden + 2))
    await expect(player.pile("draw")).to_have_accessible_name("Draw. 1 pass left")
    await player.hears("1 pass left.")
    await player.page.reload()
    await expect(player.pile("draw")).to_have_text("1 pass left")
    await player.press("Undo")
    await expect(player.pile("draw")).to_have_text("2 passes left")


async def test_whoever_watches_a_rival_or_a_replay_sees_the_passes_left_too(site, visitor):
    code, ada, bo = await site.room("Ada", "Bo", game="pyramid")
    first, second = await start_race(code, ada, bo)
    await play(bo, second, ["draw"] * 25)
    await ada.resign(first)
    player = await visitor()
    await player.sign_in(site, ada, f"/r/{code}")
    await player.press("Watch Bo")
    await expect(player.page.locator("dialog [data-pile=draw]")).to_have_text("1 pass left")
    await bo.resign(second)
    await player.page.goto(f"{site.url}/replay/{second}")
    await expect(player.pile("draw")).to_have_text("2 passes left")
    await player.page.get_by_role("slider").fill("25")
    await expect(player.pile("draw")).to_have_text("1 pass left")


async def test_freecell_says_how_many_cards_can_move_and_moves_the_run_once_there_is_room(seated):
    # A run of five ends column 1, and the 10 of spades that it fits lies under two cards.
    run = dict(zip(range(17, 50, 8), ["9H", "8S", "7H", "6S", "5H"], strict=True))
    deck = deck_with(run | {34: "TS", 42: "AC", 50: "AD"})
    player = await seated("freecell", deck, ["AD>f", "AC>c"])
    for name in ("9H", "t2"):
        await player.tap(name)
    await player.is_told("you can move only 4 at a time")
    for name in ("AC", "f2", "9H", "t2"):
        await player.tap(name)
    assert (await player.logged(4))[-2:] == ["AC>f2", "9H>t2"]


async def test_a_freecell_deal_is_asked_for_by_its_number_as_people_write_it(seated):
    player = await at_start_of(seated, "freecell", by="mouse")
    await player.press("Menu")
    await player.press("Play deal number…")
    number = player.page.get_by_role("textbox")
    for wrong in ("0", "1.5", "1,000,001"):
        await number.fill(wrong)
        await player.confirm("Deal")
        await player.sees("Type a whole number from 1 to 1,000,000.")
    await number.fill(" #1,617 ")
    await player.confirm("Deal")
    await expect(player.page.get_by_role("heading", level=1)).to_have_text("FreeCell #1617")
    await player.shows(dealt("freecell", "#1617"))


async def test_spider_dims_what_cannot_move_and_a_double_tap_on_the_stock_deals_once(seated):
    player = await at_start_of(seated, "spider-2")
    await expect(player.pile("stock")).to_have_text("5 deals left")
    await expect(player.page.locator(".card.dim")).to_have_count(0)
    await player.tap_quickly("stock", 2)
    state = dealt("spider-2").play("draw")
    await player.shows(state)
    await player.hears("4 deals left.")
    ends = [state.view[f"t{number}"].cards for number in range(1, 11)]
    order = GAMES["spider-2"].deck.index
    in_runs = sum(a[1] == b[1] and order(a) == order(b) + 1 for a, b in ends)
    await expect(player.page.locator(".card.dim")).to_have_count(10 - in_runs)
    assert await player.logged(1) == ["draw"]


async def test_a_finished_run_is_swept_away_card_by_card(seated):
    line, state = hinted_line("spider-1"), dealt("spider-1")
    sweep = next(n for n in range(len(line)) if after(state, *line[: n + 1]).view["f1"].cards)
    player = await at_start_of(seated, "spider-1", line[:sweep], by="mouse", animated=True)
    await player.move(line[sweep], after(state, *line[:sweep]))
    await player.hears("A run is complete: 1 of 8.")
    waits = await player.page.locator(".card").evaluate_all(
        "(cards) => cards.map((card) => card.style.getPropertyValue('--wait')).filter(Boolean)"
    )
    assert len(set(waits)) == 13


@pytest.mark.parametrize("size", [(320, 568), (844, 390), (568, 320)])
async def test_ten_columns_and_each_card_of_a_column_of_25_can_be_read_and_hit(seated, size):
    line = piled_up("spider-1", LONG_COLUMN_SEED, 25)
    player = await at_start_of(seated, "spider-1", line, LONG_COLUMN_SEED, size=size)
    await player.press("Got it")
    await settled(player.page)
    column = await player.pile("t1").bounding_box()
    cards = await player.page.locator(".card.up").evaluate_all(
        "(cards) => cards.map((card) => card.getBoundingClientRect().toJSON())"
    )
    ours = [box for box in cards if 0 <= box["x"] - column["x"] < column["width"] / 2]
    tops = sorted(box["y"] for box in ours)
    assert min(b - a for a, b in pairwise(tops)) >= 0.3 * ours[0]["width"] >= 8
    assert max(box["bottom"] for box in cards) <= column["y"] + column["height"] + 1
    assert column["width"] >= 30
    assert not await player.scrolls()

    state = after(dealt("spider-1", LONG_COLUMN_SEED), *line)
    move = next(move for move in state.moves if parse_move(move).source)
    # However far from the run a finger lands on its column, that run is meant.
    await player.tap(parse_move(move).source)
    await expect(player.pile(parse_move(move).source)).to_have_accessible_name(
        re.compile("Selected")
    )
    await player.tap(parse_move(move).target)
    await player.shows(state.play(move))
