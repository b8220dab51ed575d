"""Work grows no faster than the job. It is counted in Redis's commands, never timed."""

import asyncio

import pytest

from samedeal.model.players import LATEST_REFERENCES
from samedeal.store import keys
from samedeal.store.rooms.races import race_fields
from samedeal_protocol import Refused, requests
from samedeal_protocol.resources import BoardPage, ChallengePage, NewClub
from tests.support.counting import callers, given_up, work_off
from tests.support.dump import dump
from tests.support.site import eventually, refused


async def challenge_of(play, setter):
    return (await play.challenges.create(setter, await given_up(play, setter))).id


async def take(play, caller, challenge):
    await play.tables.resign(caller, (await play.challenges.play(caller, challenge)).table)


async def test_a_challenge_is_read_in_a_few_commands_whole_or_by_the_page(bare):
    play = await bare.worker()
    setter, *takers = await callers(play, 60)
    challenge = await challenge_of(play, setter)
    await asyncio.gather(*(take(play, taker, challenge) for taker in takers))
    await play.players.rename(takers[0], "Bo")

    cold = await bare.worker()
    async with bare.counting() as calls:
        whole = await cold.challenges.read(takers[0], challenge)
    assert calls.total() < 15
    assert len({row.label for row in whole.standings}) == whole.total == 60
    page = await cold.challenges.read(takers[0], challenge, ChallengePage(limit=5, offset=50))
    assert (page.standings, page.total) == (whole.standings[50:55], 60)
    assert (page.own.label, page.ghosts) == ("Bo", whole.ghosts)


async def test_a_challenge_seats_no_more_than_its_limit_and_a_deletion_frees_a_seat(bare):
    workers = [await bare.worker(max_club_size=5) for _ in range(2)]
    setter, *takers = await callers(workers[0], 31)
    challenge = await challenge_of(workers[0], setter)
    tries = (workers[n % 2].challenges.play(each, challenge) for n, each in enumerate(takers))
    answers = dict(zip(takers, await asyncio.gather(*tries, return_exceptions=True), strict=True))
    turned_away = [each for each, answer in answers.items() if isinstance(answer, Refused)]
    assert [answers[each].reason for each in turned_away] == ["challenge_full"] * 26

    play = workers[0]
    await play.players.erase(next(each for each in takers if each not in turned_away))
    await work_off(play)
    await take(play, turned_away[0], challenge)
    with refused("room_full", "challenge_full", most=5):
        await take(play, turned_away[1], challenge)
    assert (await play.challenge_lists.read(turned_away[1], range(20))).total == 0


async def test_standings_are_made_from_the_seats_of_a_challenge_that_has_none(bare):
    play = await bare.worker(max_club_size=4)
    setter, stays, void, goes, late = await callers(play, 5)
    challenge = await challenge_of(play, setter)
    for taker in (stays, void, goes):
        await take(play, taker, challenge)
    await play.moderation.remove_result((await play.challenges.read(void, challenge)).table)
    await work_off(play)
    shown = {row.player.id for row in (await play.challenges.read(None, challenge)).standings}
    assert shown == {setter.id, stays.id, goes.id}

    # As format 1 left it, where a deletion freed no seat.
    await bare.redis.delete(keys.standings(challenge), keys.own_challenges(goes.id))
    await play.players.erase(goes)
    await work_off(play)
    await bare.redis.config_set("maxmemory", 1)
    assert (await play.challenges.read(None, challenge)).total == 2
    await bare.redis.config_set("maxmemory", 0)
    await take(play, late, challenge)
    shown = {row.player.id for row in (await play.challenges.read(None, challenge)).standings}
    assert shown == {setter.id, stays.id, late.id}


@pytest.mark.parametrize("place", ["club", "room", "quick race"])
async def test_a_crowd_joins_in_a_few_scripts_each(bare, place):
    workers = [await bare.worker(quick_wait_s=600) for _ in range(2)]
    owner, *crowd = await callers(workers[0], 41)
    club = await workers[0].clubs.create(owner, NewClub("The Office"))
    code = await workers[0].rooms.create(owner, requests.RoomCreate("tripeaks"))
    join = {
        "club": lambda play, caller: play.clubs.join(caller, club.invite),
        "room": lambda play, caller: play.rooms.join(caller, code),
        "quick race": lambda play, caller: play.matchmaking.seat(caller, "tripeaks", None),
    }[place]
    async with bare.counting() as calls:
        await asyncio.gather(*(join(workers[n % 2], each) for n, each in enumerate(crowd)))
        for play in workers:
            play.quick_starts.close()
    assert calls["evalsha"] < 10 * len(crowd)
    assert calls["hmget"] < 10 * len(crowd)


async def test_a_crowd_at_midnight_or_a_start_from_many_tabs_takes_one_deal(bare):
    play, pool = await bare.worker(), keys.pool("tripeaks", "easy")
    await bare.redis.sadd(pool, *range(100))
    crowd = await callers(play, 40)
    dailies = (play.dailies.attempt(each, requests.Daily("tripeaks")) for each in crowd)
    assert len({table.seed_hash for table in await asyncio.gather(*dailies)}) == 1
    assert await bare.redis.scard(pool) == 99

    code = await play.rooms.create(crowd[0], requests.RoomCreate("tripeaks"))
    await asyncio.gather(*(play.rooms.start(crowd[0], code, 1) for _ in range(10)))
    assert await bare.redis.scard(pool) == 98


async def test_home_looks_at_only_the_latest_of_a_heap_of_unfinished_games(bare):
    play = await bare.worker()
    [hoarder] = await callers(play, 1)
    heap = range(2 * LATEST_REFERENCES)
    await asyncio.gather(*(play.tables.solo(hoarder, requests.Solo("golf", "any")) for _ in heap))
    latest = await play.tables.solo(hoarder, requests.Solo("tripeaks", "any"))
    await play.tables.tap(hoarder, requests.Tap(latest.table, 1, "draw"))
    async with bare.counting() as calls:
        assert [each.table for each in await play.under_way.of(hoarder)] == [latest.table]
        await play.statistics.read(hoarder, "golf")
    assert calls.total() < 2 * LATEST_REFERENCES + 20


async def test_a_full_redis_still_deletes_a_player_and_so_frees_space(bare):
    play = await bare.worker()
    zed, bo = await callers(play, 1, "Zebedee") + await callers(play, 1, "Bo")
    await play.clubs.join(zed, (await play.clubs.create(bo, NewClub("The Office"))).invite)
    code = await play.rooms.create(bo, requests.RoomCreate("tripeaks", "any"))
    await play.rooms.join(zed, code)
    await play.rooms.start(bo, code, 1)
    await play.tables.resign(
        zed, (await play.dailies.attempt(zed, requests.Daily("tripeaks"))).table
    )
    await take(play, zed, await challenge_of(play, bo))
    await play.reports.add(bo, zed.id)
    await work_off(play)

    await bare.redis.config_set("maxmemory", 1)
    await play.players.erase(zed)

    async def erased():
        await play.pending.take_turn()
        return await bare.redis.get(keys.ERASED)

    await eventually(erased)
    assert "Zebedee" not in str(await play.rooms.find(code))
    assert "Zebedee" not in str(await dump(bare.redis))
    assert (await play.leaderboards.read(None, "daily", "tripeaks", BoardPage())).total == 0


async def test_a_game_that_is_counted_after_its_players_deletion_leaves_no_name_in_its_race(bare):
    play = await bare.worker()
    zed, bo = await callers(play, 1, "Zebedee") + await callers(play, 1, "Bo")
    code = await play.rooms.create(bo, requests.RoomCreate("tripeaks", "any"))
    await play.rooms.join(zed, code)
    await play.rooms.start(bo, code, 1)
    first = (await play.rooms.find(code)).race
    await play.rooms.end(bo, code, 1)
    await play.rooms.start(bo, code, 2)

    # Nothing has looked at the first race since it closed, so no career leads to it.
    await play.players.erase(zed)
    await bare.redis.zrem(keys.pending(first.lineup.id[:2]), f"race:{code}:{first.lineup.id}")
    await work_off(play)
    await play.packing.pack_race(first.lineup.id)
    for _ in range(2):
        await work_off(play)
    assert "Zebedee" not in str(
        race_fields(await bare.redis.hgetall(keys.race_by_id(first.lineup.id)))
    )
    assert not await bare.redis.exists(keys.table(first.seat_of(zed.id).table))
