import asyncio
import signal
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from samedeal_protocol import Refused, create_player, requests
from tests.support.command import samedeal, serve
from tests.support.daily import stock_winnable, win_daily
from tests.support.deals import hinted_line
from tests.support.site import play, refused, room_when, settled, start_race

BOARDS = ("daily", "week", "month", "fastest", "streak", "rating")


@pytest.fixture
def admin(redis_url):
    async def run(*words, fails=False, lines=1):
        done = await asyncio.to_thread(samedeal, "admin", *words, "--redis-url", redis_url)
        assert done.returncode == fails, done.stderr
        said = (done.stderr if fails else done.stdout).splitlines()
        assert len(said) == lines, said
        return "\n".join(said)

    return run


@pytest.fixture
async def champion(site, redis):
    """Ada, who has won today's daily and a race against Bo, and so is on every board."""
    await stock_winnable(redis)
    code, ada, bo = await site.room("Ada", "Bo")
    hers, his = await start_race(code, ada, bo)
    await play(ada, hers, hinted_line("tripeaks"))
    await bo.resign(his)
    daily = (await win_daily(ada, redis)).table
    await settled(redis)
    return SimpleNamespace(ada=ada, bo=bo, room=code, raced=hers, daily=daily)


async def boards_with(site, player):
    return [board for board in BOARDS if player.player.id in str(await site.board(None, board))]


async def test_a_rename_reaches_the_room_the_boards_and_old_replays(site, admin, champion):
    assert "'Ada' is now 'Guest 1'." in await admin("rename", "ada", "Guest\n1")
    await room_when(champion.bo, champion.room, lambda room: room.standings[0].label == "Guest 1")
    assert (await site.board(None, "daily"))["entries"][0]["label"] == "Guest 1"
    replay = await (await site.http("GET", f"/site/replay/{champion.raced}")).json()
    assert replay["name"] == "Guest 1"


async def test_a_reported_name_is_changed_and_stays_so_until_it_is_unlocked(site, admin):
    rude, bo, cy = [await site.client(name) for name in ("Rude", "Bo", "Cy")]
    for reporter in (bo, bo, cy):
        await site.internal(reporter, "/report", {"player": rude.player.id})
    await site.internal(rude, "/report", {"player": bo.player.id})
    for player, reason in ((bo.player.id, "cannot_report_self"), ("}", "no_such_player")):
        with pytest.raises(Refused) as caught:
            await site.internal(bo, "/report", {"player": player})
        assert caught.value.reason == reason
    await rude.request(requests.Rename("Meek"))
    [_, row] = (await admin("reports", "--dismiss", "Bo", lines=2)).splitlines()
    assert row.split()[:2] == [rude.player.id, "2"]
    assert row.endswith("'Rude' (now 'Meek'), by 'Bo', 'Cy'")

    await admin("rename", rude.player.id, "Guest")
    with refused("forbidden", "name_locked"):
        await rude.request(requests.Rename("Rude"))
    assert await admin("reports") == "Nobody has been reported."
    await admin("unlock", "Guest")
    assert (await site.api(rude, "PATCH", "/me", {"name": "Polite"}))["name"] == "Polite"


async def test_the_host_sees_who_is_online_on_every_worker_and_the_rooms(sites, admin, champion):
    await (await sites.start()).client('Cy, "the" third')
    status = dict(line.split("  ", 1) for line in (await admin("status", lines=7)).splitlines())
    assert {name: said.strip() for name, said in status.items() if name != "Memory"} == {
        "Workers": "2",
        "Online": """3: 'Ada', 'Bo', 'Cy, "the" third'""",
        "Rooms": "1 in use, 0 racing, 1 in all",
        "Games today": "3 ended",
        "Pending work": "0",
        "Reports": "0",
    }
    assert float(status["Memory"].split()[0]) > 0.5
    row = (await admin("rooms", lines=2)).splitlines()[1]
    assert row.split()[:4] == [champion.room, "tripeaks", "results", "2/2"]
    assert row.endswith("'Ada', 'Bo'")


async def test_a_rename_keeps_to_the_sites_longest_name(site, admin):
    await site.client("Ada")
    assert "up to 24" in await admin("rename", "Ada", "A" * 25, fails=True)
    assert "A" * 25 in await admin("rename", "Ada", "A" * 25, "--max-name-length", "25")


async def test_a_ban_signs_out_and_clears_the_boards_until_it_is_lifted(site, admin, champion):
    ada = champion.ada
    wire = await site.wire(token=ada.token)
    await admin("ban", ada.player.id)
    with pytest.raises(ConnectionClosed):
        await wire.event("never")
    with refused("forbidden", "banned"):
        await site.api(ada, "GET", "/me")
    visit = await site.http("GET", "/site/visit", cookies={"samedeal": ada.token})
    assert (await visit.json())["reason"] == "banned"
    assert await boards_with(site, ada) == []
    assert " banned  Ada" in await admin("players", "AD")

    await admin("unban", "Ada")
    assert await boards_with(site, ada) == list(BOARDS)


async def test_the_host_deletes_a_player_only_when_sure(site, admin, champion):
    assert "--yes" in await admin("delete", "Ada", fails=True)
    assert await boards_with(site, champion.ada) == list(BOARDS)
    await admin("delete", "Ada", "--yes")
    with refused("not_found"):
        await site.api(None, "GET", f"/tables/{champion.raced}/record")


async def test_the_boards_follow_a_removed_result(site, admin, champion):
    ada = champion.ada
    await admin("remove-result", f"{site.url}/replay/{champion.raced}")
    assert await boards_with(site, ada) == ["daily", "week", "month", "fastest", "streak"]
    assert (await site.board(None, "fastest"))["entries"][0]["table"] == champion.daily
    assert await boards_with(site, champion.bo) == ["rating"]

    for _ in range(2):
        await admin("remove-result", champion.daily)
    assert await boards_with(site, ada) == []
    assert (await site.api(ada, "GET", "/me"))["careers"][2]["played"] == 0
    assert (await ada.request(requests.Daily("tripeaks"))).status == "won"


async def test_what_cannot_be_done_gets_one_line(site, admin):
    twins = [await site.client("Sam") for _ in range(2)]
    assert twins[1].player.id in await admin("ban", "sam", fails=True)
    assert "No player" in await admin("ban", "Nobody", fails=True)
    in_play = (await twins[0].solo("tripeaks", "any")).table
    assert "has not ended" in await admin("remove-result", in_play, fails=True)


async def test_a_recovery_link_made_while_the_site_is_down_works_once(stack, tmp_path):
    served = await serve(stack, "--port", 0, "--data-dir", tmp_path, "--pool-size", 0)
    await served.site.token("Ada")
    await served.stop(signal.SIGTERM)
    flags = ("--data-dir", tmp_path, "--public-url", "https://cards.example")
    link = samedeal("admin", "recovery-link", "Ada", *flags).stdout
    assert link.startswith("https://cards.example/link#")

    site = (await serve(stack, "--port", 0, "--data-dir", tmp_path, "--pool-size", 0)).site
    assert (await site.api(None, "POST", "/sessions", {"code": link}))["player"]["name"] == "Ada"
    with refused("not_found"):
        await site.api(None, "POST", "/sessions", {"code": link})


async def test_a_private_site_keeps_its_invitation_out_of_the_log(stack, tmp_path):
    flags = ("--port", 0, "--data-dir", tmp_path, "--pool-size", 0)
    served = await serve(stack, *flags, "--invite-only")
    link = (await asyncio.to_thread(samedeal, "admin", "invitation", "--data-dir", tmp_path)).stdout
    invite = link.strip().removeprefix("http://127.0.0.1:8080/?invite=")
    assert await create_player(served.site.url, "Ada", invite=invite)
    _, output = await served.stop(signal.SIGTERM)
    assert "samedeal admin invitation" in output
    assert invite not in output
