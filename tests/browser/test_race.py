"""Whole races in Chromium, from Home to the rematch."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from samedeal_protocol import requests
from tests.browser.conftest import LAN_NAME
from tests.support.deals import WINNABLE, dealt, hinted_line, line_to_progress, seen_faces
from tests.support.site import play, results, room_when, start_race

WIN = hinted_line("tripeaks")


async def standings_of(player):
    await player.page.locator(".podium").wait_for()
    rows = await player.page.locator(".standings li").all_inner_texts()
    return [" ".join(row.replace("(you)", "").split()) for row in rows]


@pytest.mark.parametrize(
    ("game", "host_by", "guest_by"),
    [
        pytest.param("klondike-1", "mouse", "touch", marks=pytest.mark.slow),
        pytest.param("klondike-3", "touch", "mouse", marks=pytest.mark.slow),
        ("tripeaks", "touch", "mouse"),
    ],
)
async def test_two_players_join_by_link_race_and_rematch(site, visitor, game, host_by, guest_by):
    host = await visitor(host_by, animated=game == "tripeaks")
    guest = await visitor(guest_by)
    await host.page.goto(f"http://{LAN_NAME}:{site.port}/")
    await host.choose_game(game)
    await host.press("Race friends")
    await host.press("Change")
    await host.page.get_by_label("Seed").fill(WINNABLE[game])
    await host.press("Save")

    await guest.page.goto(await host.page.get_by_label("Invite link", exact=True).input_value())
    await guest.page.get_by_label("Your name").fill("<b>Bo</b>")
    await guest.press("Join the room")
    await guest.press("I’m ready")
    await host.sees("1 of 1 ready")
    await host.press("Start the race")
    await asyncio.gather(host.dealt(), guest.dealt())

    reached = (await guest.play(dealt(game), line_to_progress(game, 4))).progress
    await expect(host.page.locator(".lane:not(.mine)")).to_have_text(f"<b>Bo</b>{reached}")
    await host.play(dealt(game), hinted_line(game))
    await guest.sees("solved it in")
    await guest.press("Menu")
    await guest.press("Give up")
    await guest.page.get_by_role("dialog", name="Give up this race?").wait_for()
    await guest.press("Give up")

    await host.sees("You win!")
    first, second = await standings_of(host)
    assert [first, second] == await standings_of(guest)
    assert re.fullmatch(r"1 .* Solved in \d:\d\d\.\d", first)
    assert re.fullmatch(rf"2 B <b>Bo</b> Gave up · {reached} of \d\d at \d:\d\d\.\d", second)
    await expect(guest.page.locator(".chart > svg polyline")).to_have_count(2)
    await expect(guest.page.locator(".points")).to_have_text(["1 pt", "0 pts"])

    await guest.press("Rematch")
    await host.sees("1 of 1 ready")
    await host.press("Start the rematch")
    await asyncio.gather(host.dealt(), guest.dealt())
    faces = "(cards) => cards.map((card) => card.dataset.card).sort()"
    decks = [await each.page.locator(".card.up").evaluate_all(faces) for each in (host, guest)]
    assert decks[0] == decks[1] != sorted(seen_faces(dealt(game)))


@pytest.mark.parametrize("game", ["klondike-1", "tripeaks"])
async def test_a_whole_race_by_keyboard_alone(site, visitor, game):
    code, ada = await site.room("Ada", game=game, seed=WINNABLE[game])
    bo = await visitor("keyboard")
    await bo.page.goto(f"{site.url}/r/{code}")
    await bo.tab_to(bo.page.get_by_label("Your name"))
    await bo.page.keyboard.type("Bo\n")
    await bo.press("I’m ready")
    await room_when(ada, code, lambda room: room.members[-1].ready)
    [a] = await start_race(code, ada)
    await bo.dealt()

    spoken = await bo.page.locator("#speech").inner_text()
    await play(ada, a, line_to_progress(game, 6))
    await expect(bo.page.locator(".lane:not(.mine)")).to_have_text("Ada6")
    assert await bo.page.locator("#speech").inner_text() == spoken
    await bo.page.keyboard.press("s")
    await bo.sees("You are 2nd of 2. 1st Ada, 6. 2nd Bo, 0.")

    await ada.resign(a)
    await bo.play(dealt(game), hinted_line(game))
    await expect(bo.page.get_by_role("heading", name="You solved it!")).to_be_focused()
    await bo.page.keyboard.press("Tab")
    await bo.page.keyboard.press("Enter")
    await expect(bo.page.get_by_role("heading", name="Race 1 results")).to_be_focused()
    rows = bo.page.get_by_role("list", name="Standings").get_by_role("listitem")
    await expect(rows.first).to_contain_text("Solved in")


@pytest.fixture
async def racing(site, visitor):
    """Bo at a browser, behind a proxy, in a TriPeaks race that Ada hosts."""

    async def start(seed=WINNABLE["tripeaks"], **options):
        code, ada, bo = await site.room("Ada", "Bo", seed=seed, **options)
        a, _ = await start_race(code, ada, bo)
        flaky, proxy = await site.proxied()
        player = await visitor()
        await player.sign_in(flaky, bo, f"/r/{code}")
        await player.dealt()
        return code, ada, a, player, proxy

    return start


async def test_a_reload_or_a_lost_connection_resumes_the_race(racing):
    code, ada, _, bo, proxy = await racing()
    state = await bo.play(dealt("tripeaks"), WIN[:3])
    await bo.page.reload()
    await bo.shows(state)

    proxy.down = True
    proxy.cut()
    await expect(bo.page.locator(".reconnecting")).to_be_visible()
    await bo.tap("stock")
    proxy.down = False
    await bo.shows(state.play("draw"))
    await expect(bo.page.locator(".reconnecting")).to_be_hidden()
    await ada.request(requests.RoomEnd(code, 1))
    await bo.sees("Race 1 results")


@pytest.mark.parametrize("lost", ["up", "down"])
async def test_a_draw_lost_either_way_is_played_once_with_the_tap_behind_it(racing, lost):
    _, _, _, bo, proxy = await racing()
    proxy.losing.add(lost)
    await bo.tap("stock")
    await proxy.lost.wait()
    await bo.press("Undo")
    await bo.tap("stock")
    proxy.cut()
    await bo.shows(dealt("tripeaks").play("draw"))
    await bo.page.reload()
    await bo.shows(dealt("tripeaks").play("draw"))


async def test_a_second_tab_shares_the_game_and_outlives_the_first(racing):
    code, ada, _, older, _ = await racing()
    newer = await older.new_tab(older.page.url)
    await newer.dealt()
    state = await older.play(dealt("tripeaks"), WIN[:2])
    await newer.tap("stock")
    await newer.sees("moved on in another tab")
    await newer.shows(state)
    await older.page.close()
    state = await newer.play(state, WIN[2:5])
    room = await room_when(
        ada, code, lambda room: state.progress in [row.progress for row in room.standings]
    )
    assert (len(room.standings), room.members[1].online) == (2, True)


async def test_a_game_that_is_won_on_another_device_ends_here_too(site, visitor):
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    _, table = await start_race(code, ada, bo)
    idle = await visitor()
    await idle.sign_in(site, bo, f"/r/{code}")
    await idle.dealt()
    await play(bo, table, WIN)
    await idle.press("See standings")
    await expect(idle.page.locator(".standings li").first).to_contain_text("Bo")


async def test_the_clock_follows_the_server_whatever_the_device_does(racing):
    _, ada, a, bo, _ = await racing()
    await bo.page.evaluate(
        """() => {
          // As after two minutes asleep: the page's own clocks have lost the time.
          const now = performance.now.bind(performance);
          performance.now = () => now() + 120_000;
          Date.now = () => 0;
        }"""
    )
    await expect(bo.figure("time")).to_have_text(re.compile(r"^[02]:"))
    await bo.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(bo.figure("time")).to_have_text(re.compile(r"^0:"))

    async def elapsed_s():
        return ((await ada.request(requests.Ping())).now_ms - ada.tables[a].starts_ms) / 1000

    before, shown, after = (
        await elapsed_s(),
        await bo.figure("time").inner_text(),
        await elapsed_s(),
    )
    assert int(before) - 1 <= int(shown[2:]) <= after + 1


async def test_at_a_dead_end_a_racer_gives_up_then_watches_a_rival_live(racing):
    code, ada, a, bo, _ = await racing("dead end")
    [b] = bo.client.tables
    await play(bo.client, b, hinted_line("tripeaks", "dead end"))
    await bo.page.reload()
    await bo.sees("No moves available")
    await expect(bo.page.locator(".felt-notice button")).to_have_text(["Undo", "Give up"])
    await bo.press("Give up")
    await bo.page.get_by_role("dialog").get_by_role("button", name="Give up").tap()

    await bo.press("Watch Ada")
    await bo.sees("Live · 0 of 28")
    await ada.tap(a, "draw")
    await expect(bo.pile("stock")).to_have_accessible_name("Stock: 22 cards")
    await bo.press("Close")
    await ada.request(requests.RoomReact(code, "clap"))
    await expect(bo.page.locator(".reactions")).to_have_text("👏Ada")


async def test_whoever_runs_out_of_time_can_play_on_and_is_called_back_for_the_rematch(racing):
    code, ada, _, bo, _ = await racing()
    state = await bo.play(dealt("tripeaks"), WIN[:2])
    await bo.press("Hint +10s")
    await bo.page.locator(".hinted").first.wait_for()
    await expect(bo.figure("time")).to_have_text(re.compile(r"0:[1-5]\d"))
    await ada.request(requests.RoomEnd(code, 1))
    await bo.sees("1 hint (+10 s)")
    await bo.press("Keep playing")
    await bo.dealt()
    await bo.play(state, WIN[2:4])
    await results(ada, code)
    await ada.start(code)
    await expect(bo.page.locator(".track")).to_be_visible()


async def test_a_latecomer_sees_the_standings_and_a_kicked_player_is_told(site, visitor):
    code, ada = await site.room("Ada")
    await start_race(code, ada)
    bo = await visitor()
    await bo.page.goto(site.url)
    await bo.press("Join by code")
    await bo.page.get_by_label("Room code").fill("nope")
    await bo.press("Join")
    await bo.sees("There is no room with that code")
    await bo.page.get_by_label("Room code").fill(f"{code[:3].lower()} {code[3:]}")
    await bo.press("Join")
    await bo.sees("You are in the next race")
    room = await room_when(ada, code, lambda room: len(room.members) == 2)
    await ada.request(requests.RoomKick(code, room.members[1].id))
    await bo.sees("The host removed you from this room")


async def test_going_back_and_forward_before_a_join_is_answered_misses_nothing(site, visitor):
    code, ada, bo = await site.room("Ada", "Bo")
    far, proxy = await site.proxied()
    player = await visitor()
    await player.sign_in(far, bo, f"/r/{code}")
    await player.page.get_by_role("link", name="Home").tap()
    proxy.delay_s = 0.3
    await player.page.get_by_role("link", name=f"Room {code}").tap()
    await player.page.go_back()
    await player.page.go_forward()
    await player.sees("2 players")
    await player.press("I’m ready")
    await room_when(ada, code, lambda room: room.members[1].ready)
    await start_race(code, ada)
    await player.dealt()
