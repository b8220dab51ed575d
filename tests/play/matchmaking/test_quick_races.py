import asyncio

from samedeal.settings import Intervals
from samedeal_protocol import requests
from tests.support.daily import stock_winnable
from tests.support.races import member_of, win
from tests.support.site import eventually, refused, results, room_when, settled

# Longer than any test, so a race that starts did so for another reason.
NEVER_S = 600
PATIENT = {"quick_wait_s": NEVER_S, "intervals": Intervals(room_check_s=0.1)}


def racers(room):
    return sorted((row.label, row.bot) for row in room.standings)


async def begun(client, code):
    await client.next_table(code)
    return client.rooms[code]


async def test_those_who_ask_on_two_workers_race_on_one_deal_and_are_rated(sites, clock):
    await stock_winnable(clock.redis)
    one, other = [await sites.start(**PATIENT) for _ in range(2)]
    ada, bo, golfer = await one.client("Ada"), await other.client("Bo"), await one.client()
    rooms = await asyncio.gather(
        ada.quick("tripeaks"), bo.quick("tripeaks"), golfer.quick("pyramid")
    )
    code = rooms[0].room
    assert [room.room == code for room in rooms] == [True, True, False]
    assert (rooms[0].host, rooms[0].phase) == ("", "lobby")
    await golfer.request(requests.RoomLeave(rooms[2].room))

    await clock.advance(seconds=NEVER_S + 1)
    hers, his = [await client.next_table(code) for client in (ada, bo)]
    assert (hers.piles, racers(ada.rooms[code])) == (his.piles, [("Ada", None), ("Bo", None)])
    await win(ada, hers.table)
    await bo.resign(his.table)
    await results(ada, code)
    await settled(clock.redis)
    assert (await one.board(None, "rating"))["total"] == 2
    assert await one.internal(ada, "/under-way") == []
    assert (await ada.quick("tripeaks")).room != code


async def test_a_crowd_is_seated_in_eights_and_a_full_room_starts_at_once(sites):
    workers = [await sites.start(**PATIENT) for _ in range(2)]
    crowd = [await workers[number % 2].client() for number in range(19)]
    rooms = await asyncio.gather(*(client.quick("tripeaks") for client in crowd))
    codes = [room.room for room in rooms]
    assert sorted(map(codes.count, set(codes))) == [3, 8, 8]
    for client, code in zip(crowd, codes, strict=True):
        if codes.count(code) == 8:
            assert [bot for _, bot in racers(await begun(client, code))] == [None] * 8
        else:
            assert client.rooms[code].phase == "lobby"


async def test_someone_left_alone_gets_a_labelled_bot(sites):
    ada = await (await sites.start(quick_wait_s=0)).client("Ada")
    room = await begun(ada, (await ada.quick("tripeaks")).room)
    assert racers(room) == [("Ada", None), ("Regular bot", "regular")]


async def test_those_who_left_or_went_away_are_not_raced(sites, clock):
    site = await sites.start(**PATIENT)
    ada, left, away = [await site.client(name) for name in ("Ada", "Left", "Away")]
    for client in (left, ada, away):
        code = (await client.quick("tripeaks")).room
    await left.request(requests.RoomLeave(code))
    await away.request(requests.RoomUnwatch(code))
    await room_when(ada, code, lambda room: len(room.members) == 2 and not room.members[1].online)
    await clock.advance(seconds=NEVER_S)

    async def has_started():
        await clock.advance(seconds=1)
        return ada.rooms[code].phase != "lobby"

    await eventually(has_started)
    assert racers(ada.rooms[code]) == [("Ada", None), ("Regular bot", "regular")]
    assert (await away.quick("tripeaks")).room != code


async def test_a_room_with_nobody_to_race_seats_nobody_more_and_is_given_up(sites, clock):
    ada = await (await sites.start(**PATIENT)).client()
    code = (await ada.quick("tripeaks")).room
    await ada.sit_out(code)
    await clock.advance(seconds=NEVER_S + 1)
    assert (await ada.quick("tripeaks")).room != code
    await clock.advance(minutes=2)
    await ada.until(lambda: code not in ada.rooms)


async def test_asking_again_gives_the_same_seat(sites):
    site = await sites.start(**PATIENT, max_room_size=2)
    ada, bo, request = await site.client(), await site.client(), requests.Quick("tripeaks", "key")
    code = (await ada.request(requests.Quick("tripeaks"))).room
    for again in (requests.Quick("tripeaks"), request, request):
        assert (await ada.request(again)).room == code
    await bo.quick("tripeaks")
    await begun(ada, code)
    assert (await ada.request(request)).room == code
    assert (await ada.quick("tripeaks")).room != code


async def test_the_race_starts_though_the_worker_that_opened_it_has_gone(sites, clock):
    first, second = [await sites.start(**PATIENT) for _ in range(2)]
    opener, bo = await first.wire("Ada"), await second.client("Bo")
    code = (await opener.ask("quick", game="tripeaks"))["room"]
    await bo.quick("tripeaks")
    await first.stop()
    ada = await second.client(token=opener.token)
    await ada.join(code)
    await clock.advance(seconds=NEVER_S + 1)
    assert racers(await begun(ada, code)) == [("Ada", None), ("Bo", None)]


async def test_after_an_outage_the_first_one_back_waits_for_the_others(sites, clock):
    site = await sites.start(quick_wait_s=60)
    ada, bo = await site.wire("Ada"), await site.wire("Bo")
    for wire in (ada, bo):
        code = (await wire.ask("quick", game="tripeaks"))["room"]
    await site.stop()
    await clock.freeze()
    await clock.advance(seconds=90)

    site = await sites.start(countdown_s=0)
    for wire in (ada, bo):
        client = await site.client(token=wire.token)
        await client.request(requests.RoomResume(code))
        await room_when(client, code, lambda room, back=client: member_of(room, back).online)
    assert racers(await begun(client, code)) == [("Ada", None), ("Bo", None)]


async def test_nobody_hosts_a_quick_race_and_its_code_lets_nobody_in(sites):
    site = await sites.start(**PATIENT, games=("tripeaks",))
    ada, bo = await site.client(), await site.client()
    code, her = (await ada.quick("tripeaks")).room, ada.player.id
    for request in (
        requests.RoomStart(code),
        requests.RoomEnd(code, 1),
        requests.RoomConfigure(code, "tripeaks"),
        requests.RoomAddBot(code),
        requests.RoomLock(code),
        requests.RoomKick(code, her),
        requests.RoomListRemoved(code),
        requests.RoomLetBack(code, her),
        requests.RoomHandOver(code, her),
        requests.RoomHeadStart(code, her, 5),
        requests.RoomEvenOut(code),
        requests.RoomSeries(code, 2),
        requests.RoomEndSeries(code, "any"),
    ):
        with refused("forbidden", "quick_room_has_no_host"):
            await ada.request(request)
    with refused("forbidden", "quick_room_closed"):
        await bo.join(code)
    with refused("bad_request", "game_not_offered"):
        await bo.quick("golf")
    private = await sites.start(invite_only=True)
    with refused("forbidden", "site_private"):
        await private.api(None, "POST", "/players", {"name": "Eve", "invite": code})


async def test_those_playing_now_are_counted_once_over_all_workers_but_not_oneself(sites, clock):
    workers = [await sites.start() for _ in range(3)]
    ada, bo = await workers[0].client(), await workers[1].client()

    async def playing(client):
        return (await workers[0].internal(client, "/playing"))["others"]

    async def both_are_counted():
        return await playing(None) == 2

    assert await playing(None) == 0
    for client in (ada, await workers[2].client(token=ada.token), bo):
        await client.solo("tripeaks", "seed")
    await eventually(both_are_counted)
    assert await playing(ada) == 1
    await clock.advance(seconds=61)
    assert await playing(None) == 0
