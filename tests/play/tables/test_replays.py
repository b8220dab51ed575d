"""Replays, reviews and second tries, and who may have them."""

import pytest

from samedeal_protocol import requests
from tests.support.deals import WINNABLE, after, dealt, hinted_line
from tests.support.site import play, refused, start_race

WIN = hinted_line("tripeaks")
# Drawing the whole stock away loses a deal that could be won.
THROWN_AWAY = [*WIN[:5], "undo", "redo", *["draw"] * (23 - WIN[:5].count("draw"))]


async def get(site, path, client=None):
    cookies = {"samedeal": client.token} if client else {}
    response = await site.http("GET", path, cookies=cookies)
    return response.status, await response.json()


@pytest.fixture
async def lost(site):
    ada = await site.client()
    table = (await ada.solo("tripeaks", WINNABLE["tripeaks"])).table
    await play(ada, table, THROWN_AWAY)
    await ada.resign(table)
    return ada, table


async def test_a_replays_frames_show_the_game_as_it_was_played(site, lost):
    ada, table = lost
    _, replay = await get(site, f"/site/replay/{table}")
    piles = replay["film"]["piles"]
    for frame in replay["film"]["frames"]:
        piles |= frame["piles"]
    assert [frame["move"] for frame in replay["film"]["frames"]] == THROWN_AWAY
    assert {name: (n, tuple(cards)) for name, (n, cards) in piles.items()} == ada.tables[
        table
    ].piles
    assert (replay["name"], replay["status"], replay["mine"]) == ("Ada", "resigned", False)


async def test_a_friend_can_try_again_from_the_turning_point_and_win_by_the_line(site, lost):
    ada, table = lost
    _, review = await get(site, f"/site/review/{table}")
    assert (review["verdict"], review["exact"], review["turning_move"]) == ("won", True, "draw")
    assert (await get(site, f"/site/review/{table}"))[1] == review

    bo = await site.client("Bo")
    retry = await bo.request(requests.TableRetry(table, review["at"]))
    assert retry.piles == after(dealt("tripeaks"), *THROWN_AWAY[: review["at"]]).view
    line = [frame["move"] for frame in review["line"]["frames"]]
    assert (await play(bo, retry.table, line)).status == "won"
    assert (await ada.open(table)).status == "resigned"
    for source, at in ((table, len(THROWN_AWAY) + 1), (retry.table, retry.seq + len(line))):
        with refused("bad_request", "retry_too_late"):
            await bo.request(requests.TableRetry(source, at))


async def test_nothing_made_from_an_open_races_deal_reaches_someone_still_racing(site):
    code, ada, bo = await site.room("Ada", "Bo", seed=WINNABLE["tripeaks"])
    a, b = await start_race(code, ada, bo)
    await ada.resign(a)
    sequel = (await ada.request(requests.TableContinue(a))).table
    await ada.resign(sequel)
    retry = (await ada.request(requests.TableRetry(sequel))).table
    await ada.resign(retry)

    async def statuses(client):
        paths = ("/site/replay/{}", "/site/review/{}", "/api/v1/tables/{}/record")
        return {
            (await get(site, path.format(t), client))[0]
            for path in paths
            for t in (a, sequel, retry)
        }

    assert [await statuses(who) for who in (ada, bo, None)] == [{200}, {403}, {403}]
    with refused("forbidden"):
        await bo.request(requests.TableRetry(retry))
    assert (await get(site, f"/site/replay/{b}", bo))[0] == 403
    await bo.resign(b)
    assert await statuses(None) == {200}
