"""Which games a host offers, a club chooses, and a player is shown first."""

from samedeal.engine.games import GAMES
from samedeal_protocol import requests
from tests.support.site import eventually, refused, settled


async def favourites(site, client):
    return (await site.api(client, "GET", "/daily"))["favourites"]


async def test_a_host_who_offers_fewer_games_stops_new_deals_of_the_others(sites, redis):
    site = await sites.start(games=("golf", "pyramid"), pool_size=1)
    code, ada = await site.room("Ada", game="golf")
    today = await site.api(None, "GET", "/daily")
    assert [daily["game"] for daily in today["dailies"]] == ["golf", "pyramid"]
    assert (await site.internal(None, "/visit"))["games"] == ["golf", "pyramid"]
    for request in (
        requests.Solo("tripeaks"),
        requests.Solo("tripeaks", "a seed"),
        requests.Daily("tripeaks"),
        requests.RoomCreate("tripeaks"),
        requests.RoomConfigure(code, "tripeaks"),
    ):
        with refused("bad_request", "game_not_offered"):
            await ada.request(request)

    async def stocked():
        return len(keys := await redis.keys("*:pool:*")) == 6 and keys

    assert {key.split(":")[-2] for key in await eventually(stocked)} == {"golf", "pyramid"}


async def test_what_was_begun_in_a_game_that_is_no_longer_offered_still_opens(site, sites, redis):
    code, ada = await site.room("Ada", game="tripeaks")
    solo, daily = await ada.solo("tripeaks"), await ada.daily("tripeaks")
    fewer = await sites.start(games=("golf",))
    ada = await fewer.client(token=ada.token)
    await ada.open(solo.table)
    assert (await ada.tap(solo.table, "draw")).seq == 1
    assert (await ada.daily("tripeaks")).table == daily.table
    await ada.resign(daily.table)
    await settled(redis)
    assert (await fewer.board(ada, "daily"))["total"] == 1

    await ada.join(code)
    with refused("bad_request", "game_not_offered"):
        await ada.start(code)
    await ada.request(requests.RoomConfigure(code, "golf"))
    await ada.start(code)
    assert (await ada.next_table(code)).game == "golf"


async def test_recent_dailies_come_first_then_a_clubs_games_then_others_played(site, redis, clock):
    ada = await site.client("Ada")
    assert await favourites(site, None) == await favourites(site, ada) == []
    await ada.resign((await ada.daily("tripeaks")).table)
    await clock.advance(days=15)
    club = await site.api(ada, "POST", "/clubs", {"name": "Office"})
    await site.api(ada, "PATCH", f"/clubs/{club['id']}", {"games": ["spider-2"]})
    await ada.daily("pyramid")
    await settled(redis)
    assert await favourites(site, ada) == ["pyramid", "spider-2", "tripeaks"]

    await site.api(ada, "DELETE", f"/clubs/{club['id']}/members/{ada.player.id}")
    assert await favourites(site, ada) == ["pyramid", "tripeaks"]


async def test_only_its_owner_chooses_a_clubs_games_and_a_rename_keeps_them(site):
    ada, bo = await site.client("Ada"), await site.client("Bo")
    club = await site.api(ada, "POST", "/clubs", {"name": "Office"})
    path = f"/clubs/{club['id']}"
    await site.api(bo, "POST", f"/invites/{club['invite']}")
    with refused("forbidden", "not_club_owner"):
        await site.api(bo, "PATCH", path, {"games": ["golf"]})
    with refused("bad_request", "no_such_game"):
        await site.api(ada, "PATCH", path, {"games": ["golf", "snap"]})

    await site.api(ada, "PATCH", path, {"games": ["freecell", "golf", "golf"]})
    await site.api(ada, "PATCH", path, {"name": "Fridays"})
    assert (await site.api(bo, "GET", path))["games"] == ["golf", "freecell"]
    assert (await site.api(ada, "PATCH", path, {"games": []}))["games"] == []


async def test_a_deals_number_is_told_only_to_a_player_who_asked_for_it(site):
    code, ada, bo = await site.room("Ada", "Bo", game="freecell", seed="#617")
    await ada.start(code)
    raced = await bo.next_table(code)
    await bo.resign(raced.table)
    again = await bo.request(requests.TableRetry(raced.table))
    tables = [raced, again, await bo.solo("golf", "#617"), await bo.solo("freecell", "#617")]
    assert [table.deal_number for table in tables] == [None, None, None, 617]
    assert raced.piles["t1"][1][0] == GAMES["freecell"].shuffled("#617")[0] == "7D"


async def test_the_passes_left_follow_each_tap_and_are_in_the_replay(site):
    ada = await site.client()
    table = (await ada.solo("pyramid", "any")).table
    passes = [(await ada.tap(table, "draw")).counters["passes_left"] for _ in range(25)]
    assert passes == [2] * 24 + [1]
    assert (await ada.open(table)).counters == {"passes_left": 1}
    await ada.resign(table)
    frames = (await site.internal(ada, f"/replay/{table}"))["film"]["frames"]
    assert [frame["counters"]["passes_left"] for frame in frames] == passes
