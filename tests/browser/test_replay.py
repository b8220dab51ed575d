"""Bots, replays and reviews in the browser."""

import json
import re

from playwright.async_api import expect

from samedeal.engine.shuffle import shuffled
from tests.support.command import samedeal
from tests.support.deals import WINNABLE, after, dealt, hinted_line
from tests.support.site import play, start_race

WIN = hinted_line("tripeaks")
THROWN_AWAY = [*WIN[:5], *["draw"] * (23 - WIN[:5].count("draw"))]


async def test_one_click_races_a_bot_which_moves_by_itself_and_is_labelled(site, visitor):
    player = await visitor()
    await player.page.goto(site.url)
    await player.choose_game("tripeaks")
    await player.press("Race a bot")
    await expect(player.page.locator(".lane:not(.mine)")).to_have_text(
        re.compile("Regular bot[1-9]")
    )
    await player.press("Menu")
    await player.press("Give up")
    await player.page.get_by_role("dialog", name="Give up this race?").wait_for()
    await player.press("Give up")
    await player.sees(re.compile("Regular bot.* would have won"))
    await player.press("Add a bot")
    await player.press("Expert")
    await expect(player.page.locator(".members small")).to_have_text(["Bot", "You · Host", "Bot"])


async def test_the_difficulty_chosen_at_home_holds_for_solo_games_and_rooms(site, visitor):
    client, player = await site.client(), await visitor()
    await player.sign_in(site, client, "/")
    await player.press("Easy deals")
    await player.page.get_by_role("radio", name="Medium").check()
    await player.press("Close")
    await player.press("Play alone")
    await player.dealt()
    assert (await client.open(player.page.url.rpartition("/")[2])).difficulty == "medium"
    await player.press("Home")
    await player.press("Race friends")
    await player.sees("Medium · Relaxed")
    await player.press("Change")
    await player.page.get_by_role("radio", name="Hard").check()
    await player.press("Save")
    await player.sees("Hard · Relaxed")


async def test_a_review_names_the_turning_point_plays_a_win_and_offers_another_try(seated):
    player = await seated("tripeaks", shuffled(WINNABLE["tripeaks"]), THROWN_AWAY)
    await player.press("Menu")
    await player.page.get_by_role("dialog").get_by_role("button", name="Give up and review").tap()
    await player.press("Review")
    verdict = player.page.locator("dialog h3")
    await expect(verdict).to_have_text(re.compile(r"It could still be won up to move \d+\."))
    at = int(re.search(r"\d+", await verdict.inner_text())[0])

    await player.press("Play a winning line")
    for speed in (1, 2, 4):
        await player.press(f"Speed {speed}×")
    await player.sees("progress 28")
    for name in ("The game", "Review", "Try again from there"):
        await player.press(name)
    await player.shows(after(dealt("tripeaks"), *THROWN_AWAY[:at]))


async def test_a_replay_link_plays_for_a_stranger_and_its_record_verifies(site, visitor):
    ada = await site.client()
    table = (await ada.solo("tripeaks", WINNABLE["tripeaks"])).table
    player = await visitor("mouse")
    await player.page.goto(f"{site.url}/replay/{table}")
    await player.sees("kept secret while it is in play")

    await play(ada, table, WIN)
    await player.page.reload()
    await player.sees("progress 28")
    await player.page.get_by_role("slider").fill("10")
    await player.press("Next move")
    stock = after(dealt("tripeaks"), *WIN[:11]).view["stock"].hidden
    await expect(player.pile("stock")).to_have_accessible_name(f"Stock: {stock} cards")
    await expect(player.page.get_by_role("slider")).to_have_value("11")
    await player.press("Play")
    await player.sees("progress 28")

    await player.press("Link and record")
    await expect(player.page.get_by_label("Replay link")).to_have_value(player.page.url)
    async with player.page.expect_download() as download:
        await player.page.get_by_role("link", name="Download the record").click()
    assert json.loads(samedeal("verify", await (await download.value).path()).stdout)["won"]


async def test_the_results_replay_the_winner_beside_you_until_the_rematch_calls(site, visitor):
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    a, b = await start_race(code, ada, bo)
    reached = (await play(bo, b, WIN[:6])).progress
    await play(ada, a, WIN)
    await bo.resign(b)
    player = await visitor()
    await player.sign_in(site, bo, f"/r/{code}")
    await player.page.get_by_role("link", name="Replay beside the winner").tap()
    captions = [f"YouTriPeaks · progress {reached}", "AdaTriPeaks · progress 28"]
    await expect(player.page.locator(".pane h2")).to_have_text(captions)
    await player.press("Back")
    await player.press("Replay Ada")
    await player.sees("progress")
    await ada.start(code)
    await expect(player.page.locator(".track")).to_be_visible()


async def test_a_deleted_rival_leaves_the_open_results_and_an_old_link_plays_alone(site, visitor):
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    a, b = await start_race(code, ada, bo)
    await play(ada, a, WIN)
    await bo.resign(b)
    player = await visitor()
    await player.sign_in(site, bo, f"/r/{code}")
    replays, legend = player.page.locator(".standings button"), player.page.locator(".legend li")
    await expect(replays).to_have_count(2)
    await expect(legend).to_have_text(["Ada", "Bo"])
    await site.api(ada, "DELETE", "/me")
    await expect(replays).to_have_count(1)
    await expect(legend).to_have_text(["Bo"])
    await expect(player.page.locator(".podium .rank-1")).to_contain_text("Someone")
    await expect(player.link("Replay beside the winner")).to_have_count(0)
    await player.page.goto(f"{site.url}/replay/{b}+{a}")
    await player.sees("no longer kept")
    await expect(player.page.locator(".pane h2")).to_have_text(["YouTriPeaks · progress 0"])
