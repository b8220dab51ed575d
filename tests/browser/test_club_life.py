"""What a club makes of its dailies: news on Home, a league, a race, and posts to its chat."""

import re

from playwright.async_api import expect

from samedeal_protocol import requests
from tests.support.clubs import Chat, club_of, go_to, solve_daily
from tests.support.site import settled


async def test_home_says_what_is_new_until_it_has_been_opened_or_dismissed(site, visitor, clock):
    ada, bo = await site.client(), await site.client("Bo")
    club = await club_of(site, ada, bo)
    table = (await ada.resign((await ada.solo("golf", "any")).table)).table
    challenge = (await site.api(ada, "POST", "/challenges", {"table": table}))["id"]
    await bo.resign((await bo.request(requests.ChallengePlay(challenge))).table)
    await solve_daily(clock, {ada: 60})
    await solve_daily(clock, {bo: 30})
    await settled(clock.redis)
    his = await visitor()
    await his.sign_in(site, bo, f"/club/{club['id']}")
    await his.press("Race this club")
    await his.sees("1 player")

    hers = await visitor(size=(320, 568))
    await hers.sign_in(site, ada, "/")
    await hers.sees("A club race is open")
    assert not await hers.scrolls()
    await hers.press("3 new")
    beaten = hers.page.get_by_role("listitem").filter(has_text="Your time was beaten")
    await beaten.get_by_role("button", name="Dismiss").click()
    await expect(beaten).to_have_count(0)
    await hers.page.get_by_role("dialog").get_by_text("Your challenge was played").click()
    await hers.follow("Your challenges")
    await hers.sees("Set by you · 2 players")

    await hers.page.goto(site.url)
    await expect(hers.page.locator(".activity")).to_have_count(1)
    await hers.follow("A club race is open")
    await his.sees("2 players")


async def test_the_league_is_read_month_by_month_and_taken_elsewhere(site, visitor, clock):
    ada, bo = await site.client("Zoë"), await site.client("@all =1 *a.com*")
    club = await club_of(site, ada, bo)
    await solve_daily(clock, {ada: 60, bo: 30})
    await go_to(clock, "04-02T12:00")
    await solve_daily(clock, {ada: 20})
    player = await visitor("mouse")
    await player.sign_in(site, ada, f"/club/{club['id']}")
    league = player.page.locator(".league")
    await expect(league.locator(".ranking .name")).to_have_text(["Zoë"])
    await expect(league.locator(".people").last).to_contain_text(re.compile("@all.*March 2026"))
    await player.press("Club menu")
    await player.press("Days that count")
    await player.page.get_by_role("combobox").select_option("5")
    await player.press("Save")
    await player.sees("best 5 days count")

    await player.press("Earlier month")
    await player.sees(re.compile("This month is over.*best 20 days"))
    async with player.page.expect_download() as downloading:
        await league.get_by_role("button", name="Download CSV").click()
    download = await downloading.value
    assert download.suggested_filename == "samedeal-tripeaks-league-2026-03.csv"
    assert (await download.path()).read_bytes().decode().splitlines() == [
        "\ufeffrank,name,points,played,player",
        f"1,'@all =1 *a.com*,2,1,{bo.player.id}",
        f"2,Zoë,1,1,{ada.player.id}",
    ]
    await league.get_by_role("button", name="Copy for chat").click()
    assert (await player.page.get_by_role("textbox").last.input_value()).splitlines() == [
        "SameDeal · The Office · TriPeaks · March 2026",
        "1st · 2 points · ＠all =1 ＊a․com＊",
        "2nd · 1 point · Zoë",
    ]


async def test_the_owner_sets_a_webhook_tests_it_and_sees_its_failure(sites, visitor):
    chat = await sites.stack.enter_async_context(Chat.running())
    site = await sites.start(webhook_hosts=(chat.host,))
    ada, player = await site.client(), await visitor()
    await player.sign_in(site, ada, f"/club/{(await club_of(site, ada))['id']}")
    await player.press("Club menu")
    await player.press("Post results to a chat")
    await player.page.get_by_label("Webhook address").fill(site.url)
    await player.press("Save")
    await player.sees(f"This site can post only to {chat.host}")
    await player.page.get_by_label("Webhook address").fill(chat.url)
    await player.press("Save")
    await player.sees("results go to Mattermost")
    assert "s3cret" not in await player.page.content()

    chat.answers = [404]
    await player.press("Send a test")
    await player.is_told("The service answered with error 404.")
    await player.press("Send a test")
    await player.is_told("The test was sent.")
    assert ["This is a test" in post["text"] for post in chat.posts] == [True, True]
    await player.press("Remove")
    await player.sees("Stop posting results?")
    await player.confirm("Remove")
    await player.press("Club menu")
    await player.press("Post results to a chat")
    await expect(player.page.get_by_label("Webhook address")).to_be_empty()
