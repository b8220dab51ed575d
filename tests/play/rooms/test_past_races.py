"""The results of races and series, which outlive their room."""

import json

import pytest

from samedeal.play.players.names import NOBODY
from samedeal.play.services import Play
from samedeal.settings import Settings
from samedeal.store.redis.link import RedisLink
from samedeal_protocol import requests
from tests.support.backups import back_up, restore
from tests.support.dump import dump
from tests.support.leaks import cards_named
from tests.support.races import SEED, deal, race, ranked, row_of, win
from tests.support.site import refused, results, settled


@pytest.fixture
async def evening(site):
    """A series that Bo won, as its room last was, then Ada and Bo."""
    code, ada, bo = await site.room("Ada", "Bo")
    await ada.series(code, 2)
    await race(ada, code, {bo: 2, ada: 1})
    return await race(ada, code, {bo: 3, ada: 0}), ada, bo


async def test_results_charts_and_replays_open_after_the_room_has_expired(site, clock):
    code, ada, bo = await site.room("Ada", "Bo")
    await ada.request(requests.RoomAddBot(code, "expert"))
    await ada.series(code, 2)
    hers, _ = await deal(ada, code, ada, bo)
    await win(ada, hers)
    await clock.advance(hours=1)
    room = await results(ada, code)
    chart = await ada.request(requests.RoomChart(code))
    await settled(clock.redis)
    series = await ada.series_results(room.series.id)

    await clock.advance(days=31)
    with refused("not_found", "no_such_room"):
        await ada.join(code)
    stranger = await site.client()
    past = await stranger.race_results(room.race_id)
    assert (past.standings, past.trails) == (room.standings, chart.trails)
    assert (past.series, past.round, past.ending) == (series.id, 1, "time")
    assert await stranger.series_results(series.id) == series
    for row in past.standings:
        assert (await site.api(None, "GET", f"/tables/{row.table}/record"))["seed"] == SEED
    for page in (f"/race/{past.id}", f"/series/{series.id}"):
        assert (await site.http("GET", page)).status == 200


async def test_the_room_and_the_profile_lead_to_each_race(site, redis, evening):
    room, ada, bo = evening
    await settled(redis)
    ids = [each.id for each in (await ada.series_results(room.series.id)).races]
    listed = await site.internal(ada, f"/races/{room.room}")
    assert [(each["id"], len(each["standings"])) for each in listed] == [(ids[0], 1), (ids[1], 1)]
    with refused("forbidden", "not_in_room"):
        await site.internal(await site.client(), f"/races/{room.room}")
    recent = (await site.api(bo, "GET", "/me"))["recent"]
    assert {(game["race"], game["series"], game["rank"]) for game in recent} == {
        (each, room.series.id, 1) for each in ids
    }


async def test_results_survive_a_backup(topologies, sites, redis_url, evening, tmp_path):
    room, ada, _ = evening
    other = await topologies.single()
    await back_up(redis_url, tmp_path / "backup")
    await restore(other.url, tmp_path / "backup")
    restored = await (await sites.start(redis_url=other.url)).client(token=ada.token)
    assert await restored.series_results(room.series.id) == await ada.series_results(room.series.id)
    assert await restored.race_results(room.race_id) == await ada.race_results(room.race_id)
    assert (await restored.join(room.room)).series == room.series


async def test_a_private_site_shows_results_only_to_its_players(sites, evening):
    room, ada, _ = evening
    private = await sites.start(invite_only=True)
    for path in (f"/races/{room.race_id}", f"/series/{room.series.id}"):
        assert await private.api(ada, "GET", path)
        with refused("forbidden", "site_private"):
            await private.api(None, "GET", path)
    for invite in (room.race_id, room.series.id):
        with refused("forbidden", "site_private"):
            await private.api(None, "POST", "/players", {"name": "Eve", "invite": invite})


async def test_results_follow_a_rename_a_ban_and_a_deletion(site, redis, redis_url, evening):
    room, ada, bo = evening

    async def winner():
        """The name in every place that shows it, and whether any of his games is on offer."""
        series, last = (
            await ada.series_results(room.series.id),
            await ada.race_results(room.race_id),
        )
        assert series.champions == (bo.player.id,)
        rows = [row_of(each, bo) for each in (*series.races, last)]
        [name] = {
            text for row in (*rows, series.totals[0]) for text in (row.label, row.player.name)
        }
        return name, any(row.table for row in rows) or bo.player.id in last.trails

    await bo.request(requests.Rename("Bartholomew"))
    assert await winner() == ("Bartholomew", True)
    async with RedisLink(redis_url) as link:
        moderation = Play(link, Settings()).moderation
        for barred, shown in (("banned", (NOBODY, False)), (None, ("Bartholomew", True))):
            await moderation.bar(await moderation.player(bo.player.id), barred)
            await settled(redis)
            assert await winner() == shown

    await site.api(bo, "DELETE", "/me")
    assert await winner() == (NOBODY, False)
    await settled(redis)
    assert await winner() == (NOBODY, False)
    stored = str(await dump(redis))
    assert "Bartholomew" not in stored
    assert '"Bo"' not in stored


async def test_results_give_away_no_card_seed_or_room_code_and_nothing_of_an_open_race(site):
    code, ada, bo = await site.room("Ada", "Bo")
    await ada.series(code, 2)
    first = await race(ada, code, {ada: 2, bo: 1})
    hers, _ = await deal(ada, code, ada, bo)
    await win(ada, hers)
    for client in (ada, bo):
        with refused("forbidden", "race_still_on"):
            await client.race_results(ada.rooms[code].race_id)

    paths = (f"/races/{first.race_id}", f"/series/{first.series.id}")
    shown = [await site.api(None, "GET", path) for path in paths]
    assert cards_named(shown) == set()
    assert [each for each in (SEED, code, hers) if each in json.dumps(shown)] == []
    assert ranked(await bo.race_results(first.race_id)) == [(1, "Ada"), (2, "Bo")]


async def test_an_id_of_anything_else_finds_no_results(site):
    code, ada = await site.room("Ada")
    for wrong in (ada.player.id, code, "a/b?c"):
        for read in (ada.race_results, ada.series_results):
            with refused("not_found", "no_such_results"):
                await read(wrong)
