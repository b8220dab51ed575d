import re

from playwright.async_api import expect

from samedeal.web.edge.address import Address
from samedeal.words import catalogue
from tools.tour.wording import worded

LOADED = "performance.getEntries().flatMap(({ name }) => /(\\w+)\\.json$/.exec(name)?.[1] ?? [])"


async def test_the_browser_chooses_the_language_and_settings_change_it(sites, visitor):
    site = await sites.start(Address(public="https://cards.example"))
    de, ja, player = catalogue("de"), catalogue("ja"), await visitor(locale="de-AT")
    await player.page.goto(site.url)
    await expect(player.page.locator(".greeting .label")).to_have_text(
        re.compile(de["naming.offered.animals"].replace(" ", "").replace(",", "|"))
    )
    assert await player.page.evaluate(LOADED) == ["de"]
    await player.press(de["home.join.open"])
    await player.page.get_by_label(de["home.join.field"]).fill("BCDFGH")
    await player.confirm(de["home.join.confirm"])
    await player.sees(de["refusal.no_such_room"])
    await player.press(de["action.close"])

    await player.press(de["settings.title"])
    await player.page.get_by_label(de["settings.language"]).select_option(label="日本語")
    await player.press(ja["home.race_friends"])
    link = player.page.get_by_label(ja["room.invite.label"])
    await expect(link).to_have_value(re.compile(r"/r/\w+\?lang=ja$"))
    assert set(await player.page.evaluate(LOADED)) == {"ja"}
    await player.press(worded("Add a bot", "ja"))
    await player.confirm(ja["bot_level.regular"])
    await player.sees(ja["name.bot.regular"])

    guest = await visitor(locale="fr")
    await guest.page.goto((await link.input_value()).replace("https://cards.example", site.url))
    await expect(guest.page.get_by_label(catalogue("fr")["naming.field"])).to_be_visible()
    assert "lang" not in guest.page.url
