"""Following a room without a seat, as a big screen does."""

from samedeal.store import keys
from samedeal_protocol import requests
from tests.support.deals import hinted_line
from tests.support.leaks import cards_named, texts
from tests.support.races import SEED, deal, fresh, win
from tests.support.site import eventually, refused, room_when


async def test_a_watcher_gets_the_very_events_of_a_racer_but_no_seat_and_no_card(site):
    code, ada = await site.room("Ada")
    screen, racer = await site.wire("TV"), await site.wire("Bo")
    assert (await screen.ask("room.watch", room=code.lower()))["room"] == code
    await screen.event("room")
    await racer.ask("room.join", room=code)
    await racer.event("room")

    [hers] = await deal(ada, code, ada)
    await win(ada, hers)
    await ada.request(requests.RoomReact(code, "clap"))
    for kind in ("table.open", "table.peek"):
        assert (await screen.ask(kind, table=hers))["code"] == "forbidden"
    with refused("forbidden", "kept_secret.race"):
        await site.api(screen, "GET", f"/tables/{hers}/record")
    await ada.request(requests.RoomEnd(code, 1))

    heard = []
    for wire in (screen, racer):
        room = await wire.event("room", phase="results")
        events = [each for each in wire.received if "id" not in each and each["t"] != "table"]
        heard.append(events[next(n for n, e in enumerate(events) if e.get("phase") == "racing") :])
    assert heard[0] == heard[1]
    assert {event["t"] for event in heard[0]} == {"room", "progress", "reaction"}
    assert [member["name"] for member in room["members"]] == ["Ada", "Bo"]
    assert cards_named(screen.received) == set()
    assert SEED not in texts(screen.received)


async def test_a_watcher_can_do_nothing_to_the_room(site):
    code, _ = await site.room("Ada")
    screen = await site.client("TV")
    assert (await site.http("GET", f"/r/{code}/tv")).status == 200
    await screen.watch(f"{site.url}/r/{code}/tv")
    for request in (
        requests.RoomStart(code),
        requests.RoomReady(code),
        requests.RoomReact(code, "wave"),
        requests.RoomSitOut(code),
        requests.RoomResume(code),
    ):
        with refused("forbidden", "not_in_room"):
            await screen.request(request)


async def test_a_racers_own_big_screen_is_dealt_nothing(site):
    code, ada = await site.room("Ada")
    screen = await site.client(token=ada.token)
    await screen.watch(code)
    [table] = await deal(ada, code, ada)
    await ada.tap(table, hinted_line("tripeaks")[0])
    await ada.request(requests.RoomUnwatch(code))
    await room_when(screen, code, lambda room: not room.members[0].online)
    assert screen.tables == {}


async def test_watchers_are_limited_over_all_workers_and_take_no_seats(sites):
    one, other = [await sites.start(max_watchers=2, max_room_size=2) for _ in range(2)]
    code, _ = await one.room("Ada")
    first, second = await one.client(), await other.client()
    for screen in (first, second, first):
        await screen.watch(code)
    for site in (one, other):
        late = await site.client()
        with refused("room_full", "too_many_watchers", most=2):
            await late.watch(code)
    await (await one.client()).join(code)

    await first.request(requests.RoomUnwatch(code))
    wire = await other.wire()

    async def let_in():
        return (await wire.ask("room.watch", room=code))["t"] == "ok"

    await eventually(let_in)


async def test_a_dead_workers_watchers_give_up_their_places(site, redis):
    code, _ = await site.room("Ada")
    screen = await site.client()
    await redis.hset(keys.room(code), "watch:other", f"{2**50} 20")
    with refused("room_full", "too_many_watchers"):
        await screen.watch(code)
    await redis.hset(keys.room(code), "watch:other", "1 20")
    await screen.watch(code)


async def test_a_locked_room_admits_only_watchers_whom_it_knows(site):
    code, ada, left = await site.room("Ada", "Left")
    screen, stranger = await site.client("TV"), await site.client()
    await screen.watch(code)
    await left.request(requests.RoomLeave(code))
    await ada.request(requests.RoomLock(code))
    for known in (screen, left, ada):
        assert (await (await site.client(token=known.token)).watch(code)).locked
    for asking in (stranger.watch(code), screen.join(code)):
        with refused("forbidden", "room_locked"):
            await asking


async def test_a_removed_player_stops_watching_and_cannot_begin_again(site):
    code, ada, bo = await site.room("Ada", "Bo")
    screen = await site.wire(token=bo.token)
    await screen.ask("room.watch", room=code)
    await ada.request(requests.RoomKick(code, bo.player.id))
    assert (await screen.event("removed"))["by_host"]
    with refused("forbidden", "removed_from_room"):
        await bo.watch(code)


async def test_a_watcher_comes_back_from_an_address_that_is_out_of_guesses(sites):
    site = await sites.start(rate_limits=True, guesses_per_minute=1)
    code, _ = await site.room("Ada")
    screen, guesser = await site.client("TV"), await site.client()
    await screen.watch(code)
    for guess, answer in (("BBBBBB", "not_found"), (code, "rate_limited")):
        with refused(answer):
            await guesser.watch(guess)
    await (await site.client(token=screen.token)).watch(code)


async def test_the_python_client_goes_on_watching_a_locked_room_after_a_restart(sites, site):
    code, ada = await site.room("Ada")
    screen = await site.client("TV")
    await screen.watch(code)
    await ada.request(requests.RoomLock(code))
    await sites.restart(site)
    await ada.series(code, 2)
    await room_when(screen, code, lambda room: room.series)
    assert len((await fresh(ada, code)).members) == 1
