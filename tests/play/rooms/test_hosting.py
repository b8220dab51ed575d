"""Sitting out, handing the room over, the time limit, and letting a removed player back."""

import json

from samedeal_protocol import requests
from tests.support.races import SEED, deal, fresh, member_of, race, ranked, roster_of
from tests.support.site import refused, results, start_race


async def test_a_host_who_sits_out_keeps_the_seat_the_role_and_the_points(site):
    code, ada, bo = await site.room("Ada", "Bo")
    await race(ada, code, {ada: 1, bo: 0})
    await ada.request(requests.RoomReady(code))
    for _ in range(2):
        await ada.sit_out(code)
    room = await race(ada, code, {bo: 1})
    her = member_of(room, ada)
    assert (room.host, her.points, her.sitting_out, her.ready) == (her.id, 1, True, False)
    assert (ranked(room), len(ada.tables)) == ([(1, "Bo")], 1)

    await ada.sit_out(code, False)
    assert ranked(await race(ada, code, {bo: 1, ada: 0})) == [(1, "Bo"), (2, "Ada")]


async def test_sitting_out_in_mid_race_counts_from_the_next_and_bots_do_not_race_alone(site):
    code, ada = await site.room("Ada")
    [table] = await deal(ada, code, ada)
    await ada.sit_out(code)
    assert (await ada.tap(table, "draw")).status == "playing"
    await ada.resign(table)
    await results(ada, code)
    await ada.request(requests.RoomAddBot(code))
    with refused("bad_request", "nobody_to_race"):
        await ada.start(code)


async def test_the_host_hands_the_room_over_and_may_say_so_twice(site):
    code, ada, bo = await site.room("Ada", "Bo")
    for _ in range(2):
        await ada.hand_over(code, bo.player.id)
    assert (await fresh(bo, code)).host == bo.player.id
    for asking in (ada.start(code), ada.hand_over(code, ada.player.id)):
        with refused("forbidden", "not_host"):
            await asking
    await bo.hand_over(code, ada.player.id)
    await ada.request(requests.RoomLock(code))


async def test_a_refused_hand_over_changes_nothing(site, redis):
    code, ada, bo = await site.room("Ada", "Bo", seed=SEED)
    await ada.request(requests.RoomAddBot(code, key="bot"))
    bot = (await fresh(ada, code)).members[-1]
    before = await roster_of(redis)
    for client, to, code_and_reason in (
        (bo, bo.player.id, ("forbidden", "not_host")),
        (ada, bot.id, ("bad_request", "bot_cannot_host")),
        (ada, "nobody", ("not_found", "player_not_in_room")),
    ):
        with refused(*code_and_reason):
            await client.hand_over(code, to)
    assert await roster_of(redis) == before

    await ada.request(requests.RoomKick(code, bot.id))
    await start_race(code, ada)
    with refused("bad_request", "only_between_races"):
        await ada.hand_over(code, bo.player.id)
    assert (await fresh(bo, code)).host == ada.player.id


async def test_a_custom_time_limit_holds_until_the_host_drops_it(site):
    code, ada = await site.room("Ada")
    await deal(ada, code, ada, limit_s=421)
    room = ada.rooms[code]
    assert (room.ends_ms - room.starts_ms, room.next.custom_limit) == (421_000, True)
    await ada.request(requests.RoomConfigure(code, "tripeaks", pace="sprint"))
    later = await fresh(ada, code)
    assert (later.ends_ms, later.next.limit_s, later.next.custom_limit) == (
        room.ends_ms,
        300,
        False,
    )


async def test_a_player_who_is_let_back_gets_through_the_lock_once_with_their_points(site):
    code, ada, bo, cy = await site.room("Ada", "Bo", "Cy")
    await race(ada, code, {bo: 1, ada: 0, cy: 0})
    for asking in (cy.removed(code), cy.let_back(code, bo.player.id)):
        with refused("forbidden", "not_host"):
            await asking
    for guest in (bo, cy):
        await ada.request(requests.RoomKick(code, guest.player.id))
    await ada.request(requests.RoomLock(code))
    assert await ada.removed(code) == (cy.player, bo.player)

    stranger = await site.client()
    for each in (bo, bo, stranger):
        await ada.let_back(code, each.player.id)
    assert await ada.removed(code) == (cy.player,)
    back = await site.client(token=bo.token)
    room = await back.join(code)
    assert (member_of(room, bo).points, room.removed) == (2, (cy.player.id,))

    await back.request(requests.RoomLeave(code))
    for client, reason in (
        (back, "room_locked"),
        (stranger, "room_locked"),
        (cy, "removed_from_room"),
    ):
        with refused("forbidden", reason):
            await client.join(code)


async def test_a_room_stops_growing_however_many_come_get_a_head_start_and_go(site, redis):
    host = await site.wire()
    code = (await host.ask("room.create", game="tripeaks"))["room"]
    await host.ask("room.unwatch", room=code)
    sizes = []
    for _ in range(205):
        await host.ask("room.add_bot", room=code)
        stored, _ = await roster_of(redis)
        sizes.append(len(stored))
        bot = json.loads(stored)["members"][-1]["id"]
        for kind in ("room.head_start", "room.kick", "room.let_back"):
            assert (await host.ask(kind, room=code, player=bot, seconds=5))["t"] == "ok"
    assert sizes[-1] == sizes[-2]
