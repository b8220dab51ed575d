"""Bots in rooms. Their games are made at the start, and the clock reveals them."""

import pytest

from samedeal.engine.games import GAMES
from samedeal.engine.record import Record
from samedeal_protocol import requests
from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import play, refused, results, room_when, start_race


async def room_with_bots(site, *levels, people=("Ada",), **options):
    code, host, *guests = await site.room(*people, **options)
    for level in levels:
        await host.request(requests.RoomAddBot(code, level))
    await room_when(host, code, lambda room: len(room.members) == len(levels) + len(people))
    return code, host, *guests


def bots_of(room):
    return [row for row in room.standings if row.bot]


async def replayed(site, row):
    fields = await (await site.http("GET", f"/api/v1/tables/{row.table}/record")).json()
    record = Record(GAMES[fields["game"]], tuple(fields["deck"]), tuple(fields["moves"]))
    return record.replay(), fields["times_ms"]


async def turn_clock_on(redis, ms):
    """Redis's clock cannot be set, so the race is moved into the past instead."""
    for key in [*await redis.keys("*:race:*"), *await redis.keys("*:table:*")]:
        async with redis.pipeline() as together:
            for field in {"starts_ms", "ends_ms", "cue_ms"} & set(await redis.hkeys(key)):
                together.hincrby(key, field, -ms)
            await together.execute()


@pytest.mark.parametrize("game", GAMES)
async def test_nobody_waits_for_a_bot_and_its_result_is_that_of_a_legal_game(site, game):
    code, ada = await room_with_bots(
        site, "novice", "expert", "expert", game=game, seed=WINNABLE[game]
    )
    members = ada.rooms[code].members[1:]
    assert [(m.label, m.bot, m.online and m.ready) for m in members] == [
        ("Novice bot", "novice", True),
        ("Expert bot", "expert", True),
        ("Expert bot (2)", "expert", True),
    ]
    [a] = await start_race(code, ada)
    await play(ada, a, hinted_line(game))
    room = await results(ada, code)
    assert room.standings[0].player.name == "Ada"
    for row in bots_of(room):
        board, times_ms = await replayed(site, row)
        assert (row.status, row.time_ms) == (
            ("won", times_ms[-1]) if board.won else ("resigned", None)
        )
        assert board.progress <= row.progress
        assert times_ms[-1] > 20_000


async def test_a_bot_is_seen_only_as_far_as_the_clock_has_got(site):
    code, ada, bo = await room_with_bots(
        site, "novice", people=("Ada", "Bo"), seed=WINNABLE["tripeaks"]
    )
    a, _ = await start_race(code, ada, bo)
    [bot] = bots_of(await room_when(bo, code, lambda room: bots_of(room)[0].progress > 0))
    assert (bot.status, bot.progress < 20) == ("playing", True)
    trail = (await bo.request(requests.RoomChart(code))).trails[bot.player.id]
    assert 0 < len(trail) < 20

    await ada.resign(a)
    assert (await ada.request(requests.TablePeek(bot.table))).progress < 20
    headers = {"Authorization": f"Bearer {ada.token}"}
    assert (
        await site.http("GET", f"/api/v1/tables/{bot.table}/record", headers=headers)
    ).status == 403

    await ada.request(requests.RoomEnd(code, 1))
    room = await results(ada, code)
    [bot] = bots_of(room)
    board, times_ms = await replayed(site, bot)
    assert (bot.status, board.won) == ("timed_out", False)
    assert times_ms[-1] < room.ends_ms - room.starts_ms
    assert (await ada.request(requests.TablePeek(bot.table))).piles == board.view


async def test_a_move_in_the_instant_that_the_host_ends_the_race_is_in_the_record(site, clock):
    code, ada = await room_with_bots(site, "novice", seed=WINNABLE["tripeaks"])
    await start_race(code, ada)
    await clock.freeze()
    # Any look at the race applies what has fallen due.
    await ada.join(code)
    [race] = await clock.redis.keys("*:race:*")
    starts_ms, cue_ms = map(int, await clock.redis.hmget(race, "starts_ms", "cue_ms"))
    await turn_clock_on(clock.redis, cue_ms - (await clock.redis.time())[0] * 1000)
    await ada.request(requests.RoomEnd(code, 1))
    [bot] = bots_of(await results(ada, code))
    board, times_ms = await replayed(site, bot)
    assert (board.progress, times_ms[-1:]) == (bot.progress, [cue_ms - starts_ms])


async def test_a_bots_win_starts_a_sprints_last_two_minutes(site, redis):
    levels = ["expert"] * 7
    code, ada = await room_with_bots(
        site, *levels, seed=WINNABLE["tripeaks"], pace="sprint", limit_s=3600
    )
    [a] = await start_race(code, ada)
    await turn_clock_on(redis, 1_800_000)
    with refused("game_over"):
        await ada.tap(a, "draw")
    room = await results(ada, code)
    assert room.ends_ms - room.starts_ms == room.standings[0].time_ms + 120_000


async def test_only_the_host_adds_bots_once_for_each_key_and_up_to_seven(site):
    code, ada, bo = await site.room("Ada", "Bo")
    with refused("forbidden"):
        await bo.request(requests.RoomAddBot(code))
    for key in "12345671":
        await ada.request(requests.RoomAddBot(code, key=key))
    with refused("room_full", "too_many_bots", most=7):
        await ada.request(requests.RoomAddBot(code))
    room = await room_when(ada, code, lambda room: len(room.members) == 9)
    await ada.request(requests.RoomKick(code, room.members[-1].id))
    await room_when(ada, code, lambda room: len(room.members) == 8)


async def test_a_bot_never_hosts_and_leaves_with_the_last_person(site):
    code, ada = await room_with_bots(site, "regular")
    bo = await site.client("Bo")
    await bo.join(code)
    await ada.request(requests.RoomLeave(code))
    await room_when(bo, code, lambda room: room.host == bo.player.id)
    await bo.request(requests.RoomLeave(code))
    assert [member.name for member in (await ada.join(code)).members] == ["Ada"]
