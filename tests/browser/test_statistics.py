from playwright.async_api import expect

from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import play, settled

LINE = hinted_line("tripeaks")
# When the cards stop, and when the panel starts to show, on the page's own timeline.
TIMES = """() => {
  const timings = (selector) => [...document.querySelectorAll(selector)]
    .flatMap((element) => element.getAnimations().map(({ effect }) => effect.getComputedTiming()));
  return [
    Math.max(...timings(".card").map(({ endTime }) => endTime)),
    timings(".felt-notice .panel")[0].delay,
  ];
}"""


async def test_a_win_says_how_it_compares_once_the_celebration_is_over(site, visitor, clock):
    ada = await site.client()

    async def after_minutes(minutes):
        table = (await ada.solo("tripeaks", WINNABLE["tripeaks"])).table
        await clock.advance(minutes=minutes)
        return table

    for _ in range(19):
        await ada.resign(await after_minutes(0))
    for minutes in (2, 9):
        await play(ada, await after_minutes(minutes), LINE)
    await settled(clock.redis)
    player = await visitor(size=(320, 568), animated=True)
    await player.sign_in(site, ada, f"/t/{await after_minutes(5)}")
    await player.dealt()
    await player.page.evaluate(
        f"""new MutationObserver(() => window.times ??= ({TIMES})())
          .observe(document.querySelector(".felt-notice"), {{ attributeFilter: ["data-kind"] }})"""
    )
    await player.win_with(LINE)
    await player.is_told("Your 2nd fastest of 3 wins. 3 wins in a row.")
    cards_stop_ms, panel_shows_ms = await player.page.evaluate("times")
    assert 2000 < cards_stop_ms <= panel_shows_ms

    await player.page.emulate_media(reduced_motion="reduce")
    await player.press("Menu")
    await player.press("Statistics")
    figures = player.page.locator(".key-figures dd")
    await expect(figures).to_contain_text(["13%", "3", "22", "2:0", "5:", str(len(LINE)), "3", "3"])
    await expect(player.page.get_by_role("img", name="Your time went from 2:0")).to_be_visible()
    await player.press("Next page")
    await player.sees("21–22 of 22")
    await expect(player.page.locator(".recent li")).to_have_count(2)
