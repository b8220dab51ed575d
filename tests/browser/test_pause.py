"""A solo game's clock, as its player sees it."""

from playwright.async_api import expect

from samedeal.store import keys
from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import eventually

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


async def alone_at_a_table(site, visitor, by="touch"):
    """No other connection shows the table, so its clock follows this browser."""
    wire = await site.wire()
    table = (await wire.ask("solo", game="tripeaks", seed=WINNABLE["tripeaks"]))["table"]
    await wire.ask("tap", table=table, seq=1, move=hinted_line("tripeaks")[0])
    await wire.ask("table.close", table=table)
    player = await visitor(by)
    await player.sign_in(site, wire, f"/t/{table}")
    await player.dealt()
    return player, table


async def until_paused(redis, table, paused=True):
    async def stored():
        return await redis.hexists(keys.table(table), "paused_at") == paused

    await eventually(stored)


async def test_pausing_covers_the_cards_through_a_reload_and_in_another_tab(site, visitor, redis):
    player, table = await alone_at_a_table(site, visitor, "mouse")
    other = await player.new_tab(player.page.url)
    await other.dealt()
    await player.press("Pause")
    await player.is_told("Paused")
    await until_paused(redis, table)
    await expect(player.page.locator(".card:visible, .pile-button:visible")).to_have_count(0)
    await other.sees("Paused")
    await other.page.close()

    await player.page.reload()
    await player.sees("Boards and challenges still count the whole time")
    for key in "dup":
        await player.page.keyboard.press(key)
    await until_paused(redis, table, False)
    await expect(player.pile("stock")).to_be_visible()
    assert await redis.hget(keys.table(table), "seq") == "1"


async def test_time_with_no_page_showing_the_game_is_not_on_its_clock(site, visitor, clock):
    far, proxy = await site.proxied()
    player, table = await alone_at_a_table(far, visitor)

    async def away_for_hours(leave, come_back):
        await until_paused(clock.redis, table, False)
        await leave()
        await until_paused(clock.redis, table)
        await clock.advance(hours=5)
        await come_back()

    async def cut(down):
        proxy.down = down
        proxy.cut()

    hide = player.page.evaluate
    await away_for_hours(lambda: hide(SET_HIDDEN, True), lambda: hide(SET_HIDDEN, False))
    await away_for_hours(lambda: player.press("Home"), lambda: player.follow("Resume game"))
    await away_for_hours(lambda: cut(True), lambda: cut(False))
    await until_paused(clock.redis, table, False)
    await expect(player.figure("time")).to_contain_text("0:")
    assert len((await player.figure("time").text_content()).split(":")) == 2

    player.client = await site.client(token=player.client.token)
    await player.win_with(hinted_line("tripeaks"))
    await player.sees("With pauses it took 15:0")


async def test_the_daily_says_that_it_cannot_pause(site, visitor):
    player = await visitor()
    await player.page.goto(f"{site.url}/daily/tripeaks")
    await player.sees("The clock cannot be paused.")
    await player.press("Start")
    await player.dealt()
    await expect(player.button("Pause")).to_have_count(0)
