import asyncio

import pytest

from samedeal_protocol import requests
from tests.support.races import deal, fresh, race, roster_of
from tests.support.site import refused, results, room_when, start_race


def points(room):
    return {member.name: member.points for member in room.members}


def totals(series):
    return [(row.rank, row.label, row.points, row.rounds) for row in series.totals]


async def test_the_champion_is_named_when_the_last_race_has_ended(site):
    code, ada, bo, cy = await site.room("Ada", "Bo", "Cy")
    await ada.series(code, 2)
    room = await race(ada, code, {ada: 3, bo: 2, cy: 1})
    assert (room.round, room.series.played, room.series.champions) == (1, 1, ())
    assert (await bo.series_results(room.series.id)).champions == ()

    room = await race(ada, code, {cy: 3, bo: 2, ada: 1})
    assert points(room) == {"Ada": 2, "Bo": 2, "Cy": 2}
    assert (room.round, room.series.played, room.series.champions) == (2, 2, (cy.player.id,))
    series = await bo.series_results(room.series.id)
    assert totals(series) == [(1, "Cy", 2, (0, 2)), (2, "Ada", 2, (2, 0)), (3, "Bo", 2, (1, 1))]
    assert [(row.firsts, row.moved) for row in series.totals] == [(1, 2), (1, -1), (0, -1)]
    assert series.champions == room.series.champions

    room = await race(ada, code, {bo: 1, ada: 0, cy: 0})
    assert (room.series, room.round) == (None, None)
    assert await bo.series_results(series.id) == series


async def test_players_who_stay_level_share_the_title(site):
    code, ada, bo = await site.room("Ada", "Bo")
    await ada.series(code, 2)
    for _ in range(2):
        room = await race(ada, code, {ada: 0, bo: 0})
    series = await ada.series_results(room.series.id)
    assert set(room.series.champions) == set(series.champions) == {ada.player.id, bo.player.id}


async def test_a_race_under_way_is_not_yet_part_of_the_results(site):
    code, ada, bo = await site.room("Ada", "Bo")
    await ada.series(code, 2)
    await race(ada, code, {ada: 1, bo: 0})
    await deal(ada, code, ada, bo)
    room = ada.rooms[code]
    assert (room.round, room.series.played, room.series.champions) == (2, 1, ())
    series = await ada.series_results(room.series.id)
    assert (series.planned, len(series.races), series.champions) == (2, 1, ())


async def test_games_come_in_turn_whatever_is_configured(site):
    code, ada = await site.room("Ada", game="golf", seed="for golf")
    await ada.series(code, 3, ["tripeaks", "pyramid"])
    for number, game in enumerate(["tripeaks", "pyramid", "tripeaks"], 1):
        await ada.request(requests.RoomConfigure(code, "golf", "for golf", limit_s=60 + number))
        planned = (await fresh(ada, code)).next
        assert (planned.game, planned.seeded, planned.limit_s) == (game, False, 60 + number)
        [table] = await start_race(code, ada)
        assert (await ada.resign(table)).game == game
        room = await results(ada, code)
    series = await ada.series_results(room.series.id)
    assert [each.game for each in series.races] == ["tripeaks", "pyramid", "tripeaks"]


async def test_without_games_the_host_sets_each_race_and_its_seed(site):
    code, ada = await site.room("Ada", game="golf", seed="first")
    await ada.series(code, 2)
    for game, seed in (("golf", "first"), ("freecell", "second")):
        [table] = await start_race(code, ada)
        await ada.request(requests.RoomConfigure(code, "freecell", "second"))
        await ada.resign(table)
        await results(ada, code)
        record = await site.api(None, "GET", f"/tables/{table}/record")
        assert (record["game"], record["seed"]) == (game, seed)
    assert ada.rooms[code].series.champions == (ada.player.id,)


async def test_a_new_series_clears_a_warm_up_and_leaves_the_old_ones_results(site):
    code, ada, bo = await site.room("Ada", "Bo")
    await race(ada, code, {ada: 1, bo: 0})
    await ada.series(code, 5)
    first = await race(ada, code, {ada: 1, bo: 0})
    assert points(first) == {"Ada": 1, "Bo": 0}

    await ada.series(code, 5)
    room = await room_when(bo, code, lambda room: room.series.id != first.series.id)
    assert (points(room), room.series.played, room.round) == ({"Ada": 0, "Bo": 0}, 0, None)
    assert (await bo.series_results(room.series.id)).totals == ()
    assert points(await race(ada, code, {bo: 1, ada: 0})) == {"Ada": 0, "Bo": 1}
    assert totals(await bo.series_results(first.series.id))[0] == (1, "Ada", 1, (1,))


async def test_a_series_goes_on_with_a_latecomer_a_new_host_and_a_new_worker(sites, site):
    code, ada, bo, cy = await site.room("Ada", "Bo", "Cy")
    await ada.series(code, 3)
    await race(ada, code, {ada: 3, bo: 2, cy: 1})
    await ada.request(requests.RoomLeave(code))
    di = await site.client("Di")
    await di.join(code)
    await race(bo, code, {di: 2, cy: 1, bo: 0})

    await cy.request(requests.RoomLeave(code))
    await sites.restart(site)
    room = await race(bo, code, {bo: 0, di: 0})
    series = await bo.series_results(room.series.id)
    assert totals(series) == [
        (1, "Di", 2, (None, 2, 0)),
        (2, "Ada", 2, (2, None, None)),
        (3, "Bo", 1, (1, 0, 0)),
        (4, "Cy", 1, (0, 1, None)),
    ]
    assert room.series.champions == series.champions == (di.player.id,)
    assert points(await ada.join(code))["Ada"] == 2


async def test_a_series_ended_early_goes_to_its_leader_even_one_who_has_left(site):
    code, ada, bo = await site.room("Ada", "Bo")
    await ada.series(code, 20)
    series_id = (await race(ada, code, {bo: 1, ada: 0})).series.id
    await bo.request(requests.RoomLeave(code))
    for _ in range(2):
        await ada.end_series(code, series_id)
    ended = (await fresh(ada, code)).series
    assert (ended.races, ended.played, ended.champions) == (1, 1, (bo.player.id,))
    assert (await ada.series_results(series_id)).champions == (bo.player.id,)

    await ada.series(code, 2)
    await ada.end_series(code, series_id)
    unplayed = (await fresh(ada, code)).series
    assert unplayed.races == 2
    await ada.end_series(code, unplayed.id)
    assert (await fresh(ada, code)).series is None


async def test_a_request_sent_again_never_restarts_a_series(site, redis):
    code, ada, bo = await site.room("Ada", "Bo")
    await ada.request(requests.RoomSeries(code, 3))
    before = await roster_of(redis)
    await ada.request(requests.RoomSeries(code, 3))
    assert await roster_of(redis) == before

    keyed, other_tab = requests.RoomSeries(code, 2, key="k"), await site.client(token=ada.token)
    await asyncio.gather(ada.request(keyed), other_tab.request(keyed))
    await race(ada, code, {ada: 1, bo: 0})
    await ada.request(keyed)
    await deal(ada, code, ada)
    await ada.request(keyed)
    await ada.request(requests.RoomEnd(code, 2))
    assert (await results(ada, code)).series.champions == (ada.player.id,)

    await ada.series(code, 4)
    await ada.request(keyed)
    assert (await fresh(ada, code)).series.races == 4


@pytest.mark.parametrize("racing", [False, True])
async def test_a_refused_series_changes_nothing(sites, redis, racing):
    site = await sites.start(games=("tripeaks",))
    code, ada, bo = await site.room("Ada", "Bo")
    await ada.series(code, 2)
    series_id = (await race(ada, code, {ada: 1, bo: 0})).series.id
    if racing:
        await deal(ada, code, ada)
    before, stranger = await roster_of(redis), await site.client()

    for client, reason in ((bo, "not_host"), (stranger, "not_in_room")):
        for asking in (client.series(code, 3), client.end_series(code, series_id)):
            with refused("forbidden", reason):
                await asking
    for races, games, reason in (
        (1, None, "series_out_of_range"),
        (21, None, "series_out_of_range"),
        (2, [], "series_games"),
        (2, ["tripeaks"] * 21, "series_games"),
        (2, ["tripeaks", "golf"], "game_not_offered"),
        (2, ["chess"], None),
    ):
        with refused("bad_request", reason):
            await ada.series(code, races, games)
    for asking in (ada.series(code, 3), ada.end_series(code, series_id)) if racing else ():
        with refused("bad_request", "only_between_races"):
            await asking
    assert await roster_of(redis) == before
    assert len(await redis.keys("*:series:*")) == 1
