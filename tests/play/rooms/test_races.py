import asyncio
import hashlib

import pytest

from samedeal.play.services import Play
from samedeal.settings import Intervals, Settings
from samedeal.store.redis.link import RedisLink
from samedeal_protocol import requests
from samedeal_protocol.messages import Progress, Reaction
from tests.support.deals import WINNABLE, dealt, hinted_line, line_to_progress
from tests.support.site import eventually, play, refused, results, room_when, start_race, vacated

SEED, WIN = WINNABLE["tripeaks"], hinted_line("tripeaks")


def places(room):
    return [(row.rank, row.player.name, row.status, row.progress) for row in room.standings]


@pytest.mark.parametrize("game", WINNABLE)
async def test_racers_on_two_workers_get_one_deal_and_the_same_standings(sites, site, game):
    code, ada, bo = await site.room("Ada", "Bo", game=game, seed=WINNABLE[game])
    events = []
    cy = await (await sites.start()).client("Cy", on_event=events.append)
    await cy.join(code)
    a, b, c = await start_race(code, ada, bo, cy)
    assert ada.tables[a].piles == bo.tables[b].piles == cy.tables[c].piles == dealt(game).view

    best = (await play(bo, b, line_to_progress(game, 5))).progress
    await bo.tap(b, "restart")
    await room_when(cy, code, lambda room: any(row.progress == best for row in room.standings))
    await bo.resign(b)
    await play(ada, a, hinted_line(game))
    await play(cy, c, hinted_line(game))

    goal, rooms = dealt(game).game.goal, [await results(each, code) for each in (ada, bo, cy)]
    assert places(rooms[0]) == [
        (1, "Ada", "won", goal),
        (2, "Cy", "won", goal),
        (3, "Bo", "resigned", best),
    ]
    assert rooms[0].standings == rooms[1].standings == rooms[2].standings
    assert [member.points for member in rooms[0].members] == [2, 0, 1]

    def adas():
        reports = [event.progress for event in events if isinstance(event, Progress)]
        return [report[ada.player.id] for report in reports if ada.player.id in report]

    # Rises are gathered for a moment, so the last may come after the results.
    await cy.until(lambda: goal in adas())
    assert adas() == sorted(set(adas()))


async def test_a_race_goes_from_lobby_through_countdown_and_shows_no_card_before_the_start(
    site, clock
):
    wire = await site.wire()
    await clock.freeze()
    code = (await wire.ask("room.create", game="tripeaks", limit_s=60))["room"]
    lobby = await wire.event("room")
    assert (lobby["phase"], lobby["race"], lobby["host"]) == ("lobby", 1, wire.player["id"])
    assert [(row["status"], row["table"]) for row in lobby["standings"]] == [("waiting", None)]

    await wire.ask("room.start", room=code)
    countdown = await wire.event("room", phase="countdown")
    table = countdown["standings"][0]["table"]
    for kind in ("table.open", "tap", "hint"):
        assert (await wire.ask(kind, table=table, seq=1, move="draw"))[
            "reason"
        ] == "race_not_started"

    await clock.advance(seconds=1)
    racing, dealt_table = await wire.event("room", phase="racing"), await wire.event("table")
    assert lobby["version"] < countdown["version"] < racing["version"]
    assert dealt_table["ends_ms"] == racing["ends_ms"] == racing["starts_ms"] + 60_000
    assert (await wire.ask("ping"))["now_ms"] >= racing["starts_ms"]
    assert (await wire.ask("tap", table=table, seq=1, move="draw"))["seq"] == 1


async def test_a_winner_who_closes_the_tab_at_once_is_first_once(site):
    code, bo = await site.room("Bo", seed=SEED)
    ada = await site.wire("Ada")
    await ada.ask("room.join", room=code)
    [b] = await start_race(code, bo)
    table = (await ada.event("table"))["table"]
    await play(bo, b, WIN[:-1])
    for seq, move in enumerate(WIN[:-1], 1):
        await ada.ask("tap", table=table, seq=seq, move=move)
    await ada.send("tap", table=table, seq=len(WIN), move=WIN[-1])
    await ada.socket.close()
    await room_when(bo, code, lambda room: room.standings[0].status == "won")
    await bo.tap(b, WIN[-1])
    assert places(await results(bo, code)) == [(1, "Ada", "won", 28), (2, "Bo", "won", 28)]


async def test_a_win_counts_before_the_deadline_and_not_after_it(site, clock):
    code, ada, bo = await site.room("Ada", "Bo", seed=SEED, limit_s=3600)
    a, b = await start_race(code, ada, bo)
    await asyncio.gather(play(ada, a, WIN), play(bo, b, WIN[:-1]))
    await clock.advance(hours=1, seconds=1)
    await bo.until(lambda: bo.tables[b].status == "timed_out")
    with refused("game_over", "game_over.timed_out"):
        await bo.tap(b, WIN[-1])
    for client in (ada, bo):
        room = await results(client, code)
        assert places(room) == [(1, "Ada", "won", 28), (2, "Bo", "timed_out", 27)]


async def test_the_deadline_holds_when_nobody_is_watching(site, clock):
    wire, redis = await site.wire(), clock.redis
    code = (await wire.ask("room.create", game="tripeaks", limit_s=3600))["room"]
    await wire.ask("room.start", room=code)
    table = (await wire.event("table"))["table"]
    await wire.ask("room.unwatch", room=code)
    await vacated(redis)
    await clock.advance(hours=1, seconds=1)
    [race] = await redis.keys("*:race:*")

    # Only a race that has closed is packed.
    await eventually(lambda: redis.hexists(race, "0"))
    assert await redis.keys("*:deadlines") == []
    assert (await wire.ask("tap", table=table, seq=1, move="draw"))["code"] == "game_over"


@pytest.mark.parametrize(
    ("game", "pace", "minutes"),
    [("tripeaks", "relaxed", 30), ("tripeaks", "sprint", 5), ("klondike-3", "sprint", 10)],
)
async def test_each_pace_has_its_time_limit(site, game, pace, minutes):
    code, ada = await site.room("Ada", game=game, pace=pace)
    [a] = await start_race(code, ada)
    assert ada.tables[a].ends_ms - ada.tables[a].starts_ms == minutes * 60_000


@pytest.mark.parametrize("pace", ["relaxed", "sprint"])
async def test_only_a_sprint_ends_two_minutes_after_the_first_win(site, pace):
    code, ada, bo, cy = await site.room("Ada", "Bo", "Cy", seed=SEED, pace=pace)
    a, b, _ = await start_race(code, ada, bo, cy)
    first = await play(ada, a, WIN)
    await play(bo, b, WIN)
    room = await room_when(cy, code, lambda room: room.standings[1].status == "won")
    allowed_ms = first.time_ms + 120_000 if pace == "sprint" else 30 * 60_000
    assert room.ends_ms - room.starts_ms == allowed_ms


async def test_whoever_is_cut_off_may_keep_playing_unranked(site):
    code, ada, bo = await site.room("Ada", "Bo", seed=SEED)
    _, b = await start_race(code, ada, bo)
    cut_off = await play(bo, b, WIN[:10])
    with refused("forbidden"):
        await bo.request(requests.TableContinue(b))
    with refused("forbidden", "not_host"):
        await bo.request(requests.RoomEnd(code, 1))
    await ada.request(requests.RoomEnd(code, 1))
    await bo.until(lambda: bo.tables[b].status == "timed_out")
    standings = (await results(ada, code)).standings

    sequel = await bo.request(requests.TableContinue(b))
    assert (sequel.piles, sequel.ends_ms, sequel.room) == (cut_off.piles, None, None)
    assert (await play(bo, sequel.table, ["undo", "redo", *WIN[10:]])).status == "won"
    assert (await bo.request(requests.TableContinue(b))).table == sequel.table
    del ada.rooms[code]
    assert (await ada.join(code)).standings == standings


async def test_a_hint_in_a_race_adds_ten_seconds_once_for_each_position(site):
    code, ada, bo = await site.room("Ada", "Bo", seed=SEED)
    a, b = await start_race(code, ada, bo)
    for move in WIN[:6]:
        assert [await ada.hint(a), await ada.hint(a)] == [move, move]
        await ada.tap(a, move)
    await play(ada, a, WIN[6:])
    await play(bo, b, ["draw", "undo", *WIN])

    first, second = (await results(ada, code)).standings
    record = await (await site.http("GET", f"/api/v1/tables/{a}/record")).json()
    assert (first.player.name, first.undos, second.hints) == ("Bo", 1, 6)
    assert (first.hint_ms, second.hint_ms) == (0, 60_000)
    table = await ada.open(a)
    assert table.counts_from_ms == table.starts_ms - 60_000
    assert second.time_ms == record["times_ms"][-1] + 60_000


async def test_rematch_by_three_with_a_latecomer_after_the_host_has_left(site):
    code, ada, bo, cy = await site.room("Ada", "Bo", "Cy", seed=SEED)
    _, b, c = await start_race(code, ada, bo, cy)
    di = await site.client("Di")
    assert len((await di.join(code)).standings) == 3
    await play(bo, b, WIN)
    await play(cy, c, line_to_progress("tripeaks", 2))
    await ada.request(requests.RoomLeave(code))
    await cy.resign(c)
    assert not di.tables

    await asyncio.gather(*(each.request(requests.RoomReady(code)) for each in (bo, cy, di)))
    room = await room_when(bo, code, lambda room: all(member.ready for member in room.members))
    assert (room.phase, room.host) == ("results", bo.player.id)
    other_tab = await site.client(token=bo.token)
    await asyncio.gather(*(tab.request(requests.RoomStart(code, 2)) for tab in (bo, other_tab, bo)))

    tables = [await each.next_table(code) for each in (bo, cy, di)]
    assert [table.race for table in tables] == [2, 2, 2]
    assert tables[0].piles == tables[2].piles != dealt("tripeaks").view
    members = di.rooms[code].members
    assert [(m.name, m.points, m.ready) for m in members] == [
        ("Bo", 2, False),
        ("Cy", 1, False),
        ("Di", 0, False),
    ]


async def test_starting_again_never_disturbs_a_race(site):
    code, ada, bo = await site.room("Ada", "Bo")
    with refused("forbidden", "not_host"):
        await bo.start(code)
    with refused("bad_request", "wrong_race_number", race=1):
        await ada.request(requests.RoomStart(code, 2))
    a, b = await start_race(code, ada, bo)
    await ada.request(requests.RoomStart(code))
    with refused("bad_request", "race_not_ended"):
        await ada.request(requests.RoomStart(code, 2))
    await asyncio.gather(ada.resign(a), bo.resign(b))
    await ada.request(requests.RoomStart(code, 1))
    room = await results(ada, code)
    assert (room.race, [row.rank for row in room.standings]) == (1, [1, 1])


async def test_the_server_can_start_a_race_without_the_host_and_only_once(site, redis_url):
    code, ada, bo = await site.room("Ada", "Bo", seed=SEED)
    async with RedisLink(redis_url) as link:
        starter = Play(link, Settings(countdown_s=0)).race_starter
        await asyncio.gather(starter.start(code, 1), starter.start(code, 1))
        assert [(await each.next_table(code)).race for each in (ada, bo)] == [1, 1]
        for each in (ada, bo):
            await each.request(requests.RoomLeave(code))
        for empty_or_missing in (code, "BCDFGH"):
            with refused("not_found", "no_such_room"):
                await starter.start(empty_or_missing, 2)


async def test_the_seed_hash_shown_at_the_start_matches_the_record(site):
    code, ada = await site.room("Ada")
    [a] = await start_race(code, ada)
    shown = ada.rooms[code].seed_hash
    await ada.resign(a)
    seed = (await (await site.http("GET", f"/api/v1/tables/{a}/record")).json())["seed"]
    assert len(bytes.fromhex(seed)) == 16
    assert hashlib.sha256(seed.encode()).hexdigest() == shown


async def test_the_chart_has_each_rise_of_everyones_progress(site):
    code, ada, bo = await site.room("Ada", "Bo", seed=SEED)
    a, _ = await start_race(code, ada, bo)
    won = await play(ada, a, WIN)
    trails = (await bo.request(requests.RoomChart(code))).trails
    assert [progress for _, progress in trails[ada.player.id]] == list(range(1, 29))
    assert (trails[ada.player.id][-1][0], trails[bo.player.id]) == (won.time_ms, ())


async def test_reactions_are_presets_that_reach_the_room(site):
    code, ada = await site.room("Ada")
    events = []
    bo = await site.client("Bo", on_event=events.append)
    await bo.join(code)
    with refused("bad_request"):
        await ada.request(requests.RoomReact(code, "free text"))
    await ada.request(requests.RoomReact(code, "clap"))
    await bo.until(lambda: Reaction(code, ada.player.id, "clap") in events)


async def test_fifty_race_together_and_the_next_is_told_the_room_is_full(site):
    code, host = await site.room("Host", seed=SEED)
    guests = [await site.client(f"Guest {number}") for number in range(50)]
    outcomes = await asyncio.gather(*(each.join(code) for each in guests), return_exceptions=True)
    [(left_out, refusal)] = [
        pair for pair in zip(guests, outcomes, strict=True) if isinstance(pair[1], Exception)
    ]
    assert (refusal.code, refusal.params) == ("room_full", {"most": 50})

    racers = [host, *(guest for guest in guests if guest is not left_out)]
    tables = await start_race(code, *racers)
    await asyncio.gather(*(play(each, t, WIN) for each, t in zip(racers, tables, strict=True)))
    everyones = {(await results(each, code)).standings for each in racers}
    assert len(everyones) == 1
    assert [row.status for row in everyones.pop()] == ["won"] * 50


async def test_giving_up_during_the_countdown_shows_no_card_early(site, clock):
    await clock.freeze()
    code, ada, _ = await site.room("Ada", "Bo", seed=SEED)
    await ada.start(code)
    a, b = (row.table for row in (await room_when(ada, code, lambda r: r.starts_ms)).standings)
    await ada.request(requests.Resign(a))
    for kind in (requests.TableOpen, requests.TableContinue, requests.TableRetry):
        with refused("forbidden", "race_not_started"):
            await ada.request(kind(a))
    with refused("forbidden", "race_not_started"):
        await ada.request(requests.TablePeek(b))
    await ada.request(requests.RoomEnd(code, 1))
    room = await results(ada, code)
    assert room.ends_ms == room.starts_ms


async def test_a_rematch_goes_ahead_without_someone_who_is_long_gone(site, clock):
    code, ada = await site.room("Ada", seed=SEED)
    gone = await site.wire("Bo")
    await gone.ask("room.join", room=code)
    await start_race(code, ada)
    gone.cut()
    await room_when(ada, code, lambda room: not room.members[1].online)
    await clock.advance(minutes=3)
    await ada.request(requests.RoomEnd(code, 1))
    assert len((await results(ada, code)).standings) == 2
    await start_race(code, ada)
    assert (len(ada.rooms[code].standings), len(ada.rooms[code].members)) == (1, 2)


async def test_the_standings_count_undos_that_came_after_the_best_progress(site):
    code, ada = await site.room("Ada", seed=SEED)
    [a] = await start_race(code, ada)
    await play(ada, a, [*line_to_progress("tripeaks", 2), "undo", "undo"])
    await ada.request(requests.RoomEnd(code, 1))
    [row] = (await results(ada, code)).standings
    assert (row.progress, row.undos) == (2, 2)


@pytest.mark.parametrize("won", [False, True])
async def test_a_rematch_at_once_still_tells_only_those_who_were_cut_off(sites, won):
    # Reads are far apart, so that one race usually ends and the next begins between two of them.
    wire = await (await sites.start(intervals=Intervals(room_read_s=0.5))).wire()
    code = (await wire.ask("room.create", game="tripeaks", seed=SEED))["room"]
    await wire.ask("room.start", room=code)
    first = (await wire.event("table"))["table"]
    for seq, move in enumerate(WIN if won else (), 1):
        await wire.send("tap", table=first, seq=seq, move=move)
    await wire.send("room.end", room=code, race=1)
    await wire.ask("room.configure", room=code, game="tripeaks", seed="another")
    await wire.ask("room.start", room=code)
    await wire.event("table", race=2)
    told = [(each["race"], each["status"]) for each in wire.received if each["t"] == "table"]
    assert told[1:] == ([] if won else [(1, "timed_out")]) + [(2, "playing")]
