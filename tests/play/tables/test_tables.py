"""Solo tables and the way of a tap, over a bare socket."""

import asyncio

import pytest

from samedeal.engine.view import diff
from samedeal.play.tables.cache import TableCache
from samedeal.store.backup.kinds import is_players_data
from samedeal.store.redis.link import RedisLink
from samedeal.store.tables import TableStore
from tests.support.deals import WINNABLE, after, dealt, hinted_line


def on_the_wire(view):
    return {name: [pile.hidden, list(pile.cards)] for name, pile in view.items()}


@pytest.fixture
async def wire(site):
    return await site.wire()


@pytest.fixture
async def table(wire):
    return (await wire.ask("solo", game="klondike-1", seed=WINNABLE["klondike-1"]))["table"]


@pytest.mark.parametrize("game", WINNABLE)
async def test_pipelined_taps_win_a_game_and_each_diff_holds_what_changed(site, wire, game):
    opened = await wire.ask("solo", game=game, seed=f" {WINNABLE[game].upper()} ")
    board, line = dealt(game), hinted_line(game)
    assert opened["piles"] == on_the_wire(board.view)
    assert (opened["seq"], opened["status"], opened["ends_ms"]) == (0, "playing", None)

    table = opened["table"]
    ids = [await wire.send("tap", table=table, seq=n, move=m) for n, m in enumerate(line, 1)]
    for seq, move in enumerate(line, 1):
        reply, before, board = await wire.next(id=ids[seq - 1]), board, board.play(move)
        assert reply["piles"] == on_the_wire(diff(before.view, board.view))
        assert (reply["seq"], reply["progress"]) == (seq, board.progress)
        assert reply["moves"] == list(board.moves)
    assert reply["status"] == "won"

    record = await (await site.http("GET", f"/api/v1/tables/{table}/record")).json()
    assert (record["deck"], record["moves"]) == (
        list(board.game.shuffled(WINNABLE[game])),
        list(line),
    )
    assert record["times_ms"][-1] == reply["time_ms"]


async def test_a_repeated_key_creates_nothing_new(site, wire):
    first = await wire.ask("solo", game="tripeaks", key="k")
    await wire.ask("tap", table=first["table"], seq=1, move="draw")
    again = await wire.ask("solo", game="tripeaks", key="k")
    assert (again["table"], again["seq"]) == (first["table"], 1)

    other_key = await wire.ask("solo", game="tripeaks", key="j")
    other_player = await (await site.wire("Bo")).ask("solo", game="tripeaks", key="k")
    assert len({first["table"], other_key["table"], other_player["table"]}) == 3
    assert other_key["piles"] != first["piles"]


async def test_a_repeat_is_answered_with_all_piles_and_the_current_seq(wire, table):
    for seq in (1, 2):
        await wire.ask("tap", table=table, seq=seq, move="draw")
    repeat = await wire.ask("tap", table=table, seq=1, move="draw")
    assert (repeat["t"], repeat["seq"]) == ("diff", 2)
    assert repeat["piles"] == on_the_wire(after(dealt("klondike-1"), "draw", "draw").view)


async def test_a_repeat_must_be_the_move_as_it_was_sent(wire, table):
    full = hinted_line("klondike-1")[0]
    assert (await wire.ask("tap", table=table, seq=1, move=full[:2]))["t"] == "diff"
    assert (await wire.ask("tap", table=table, seq=1, move=full[:2]))["t"] == "diff"
    assert (await wire.ask("tap", table=table, seq=1, move=full))["code"] == "stale"


@pytest.mark.parametrize(
    ("seq", "move", "code"),
    [
        (2, "draw", "stale"),
        (0, "draw", "stale"),
        (-1, "draw", "stale"),
        (2**64 - 1, "nonsense", "stale"),
        (1, "undo", "illegal_move"),
        (1, "nonsense", "illegal_move"),
        ("1", "draw", "bad_request"),
        (1, None, "bad_request"),
    ],
)
async def test_a_refused_tap_changes_nothing(wire, table, seq, move, code):
    before = await wire.ask("table.open", table=table)
    assert (await wire.ask("tap", table=table, seq=seq, move=move))["code"] == code
    assert await wire.ask("table.open", table=table) | {"id": 0} == before | {"id": 0}


@pytest.mark.parametrize("kind", ["tap", "hint", "resign", "table.open", "table.continue"])
async def test_a_table_is_its_owners_alone(site, wire, table, kind):
    stranger = await site.wire("Bo")
    await wire.ask("tap", table=table, seq=1, move="draw")
    assert (await stranger.ask(kind, table=table, seq=1, move="draw"))["code"] == "forbidden"
    for unknown in ("0" * 24, "", "{x}:*", table + " "):
        assert (await stranger.ask(kind, table=unknown, seq=1, move="draw"))["code"] == "not_found"
    assert (await wire.ask("table.open", table=table))["status"] == "playing"


async def test_after_the_end_a_repeat_is_answered_and_anything_else_is_game_over(wire, table):
    await wire.ask("tap", table=table, seq=1, move="draw")
    assert [(await wire.ask("resign", table=table))["t"] for _ in range(2)] == ["ok", "ok"]
    repeat = await wire.ask("tap", table=table, seq=1, move="draw")
    assert (repeat["status"], repeat["moves"]) == ("resigned", [])
    for seq in (2, 9):
        assert (await wire.ask("tap", table=table, seq=seq, move="x"))["code"] == "game_over"
    assert (await wire.ask("hint", table=table))["code"] == "game_over"


@pytest.mark.parametrize("recover", ["table.open", "tap"])
async def test_taps_queued_behind_a_refusal_stay_stale(site, wire, table, recover):
    other_tab = await site.wire(token=wire.token)
    assert (await wire.ask("tap", table=table, seq=1, move="undo"))["code"] == "illegal_move"
    await other_tab.ask("tap", table=table, seq=1, move="draw")
    assert (await wire.ask("tap", table=table, seq=2, move="draw"))["code"] == "stale"

    assert (await wire.ask(recover, table=table, seq=1, move="draw"))["seq"] == 1
    assert (await wire.ask("tap", table=table, seq=2, move="draw"))["seq"] == 2


async def test_two_workers_take_turns_at_one_table(sites, wire, table):
    wires = [wire, await (await sites.start()).wire(token=wire.token)]
    for seq, move in enumerate(hinted_line("klondike-1"), 1):
        reply = await wires[seq % 2].ask("tap", table=table, seq=seq, move=move)
        assert reply["seq"] == seq
    assert reply["status"] == "won"


async def test_of_two_taps_for_one_seq_exactly_one_is_played(sites, wire, table):
    rival = await (await sites.start()).wire(token=wire.token)
    await wire.ask("tap", table=table, seq=1, move="draw")
    await wire.ask("tap", table=table, seq=2, move="draw")
    await rival.ask("table.open", table=table)
    replies = await asyncio.gather(
        wire.ask("tap", table=table, seq=3, move="draw"),
        rival.ask("tap", table=table, seq=3, move="undo"),
    )
    assert sorted(reply.get("code", "played") for reply in replies) == ["played", "stale"]


async def test_a_worker_follows_redis_when_the_log_has_lost_its_latest_moves(
    sites, wire, table, redis
):
    await wire.ask("tap", table=table, seq=1, move="draw")
    earlier = {key: await redis.dump(key) for key in await redis.keys(f"*{table}")}
    await wire.ask("tap", table=table, seq=2, move="draw")
    for key, value in earlier.items():
        await redis.restore(key, 0, value, replace=True)

    other = await (await sites.start()).wire(token=wire.token)
    await other.ask("tap", table=table, seq=2, move="undo")
    assert (await wire.ask("tap", table=table, seq=3, move="undo"))["code"] == "illegal_move"
    opened = await wire.ask("table.open", table=table)
    assert opened["piles"] == on_the_wire(dealt("klondike-1").view)


async def test_the_draw_3_waste_looks_the_same_on_another_worker(sites, wire):
    opened = await wire.ask("solo", game="klondike-3", seed=WINNABLE["klondike-3"])
    piles = opened["piles"]
    for seq, move in enumerate([*hinted_line("klondike-3")[:30], "undo"], 1):
        piles |= (await wire.ask("tap", table=opened["table"], seq=seq, move=move))["piles"]
    reloaded = await (await sites.start()).wire(token=wire.token)
    assert (await reloaded.ask("table.open", table=opened["table"]))["piles"] == piles


async def test_a_full_table_names_its_limit_and_can_still_be_resigned(sites):
    wire = await (await sites.start(max_moves=2)).wire()
    table = (await wire.ask("solo", game="tripeaks"))["table"]
    replies = [await wire.ask("tap", table=table, seq=seq, move="draw") for seq in (1, 2, 3)]
    assert (replies[1]["t"], replies[2]["code"]) == ("diff", "table_full")
    assert (replies[2]["reason"], replies[2]["params"]) == ("too_many_moves", {"most": 2})
    assert (await wire.ask("resign", table=table))["t"] == "ok"


async def test_a_hint_uses_no_seq_and_is_null_at_a_dead_end(wire):
    table = (await wire.ask("solo", game="tripeaks", seed="dead end"))["table"]
    for seq, move in enumerate(hinted_line("tripeaks", "dead end"), 1):
        assert (await wire.ask("hint", table=table))["move"] == move
        reply = await wire.ask("tap", table=table, seq=seq, move=move)
    assert (reply["stuck"], reply["status"]) == (True, "playing")
    assert (await wire.ask("hint", table=table))["move"] is None


@pytest.mark.parametrize("fields", [{"game": "spider"}, {"game": "tripeaks", "seed": "x" * 65}])
@pytest.mark.parametrize("kind", ["solo", "room.create"])
async def test_an_unknown_game_or_a_long_seed_makes_nothing(wire, redis, kind, fields):
    async def made():
        # A worker that has just started writes marks of its own, whatever it is asked.
        return {key for key in await redis.keys() if is_players_data(key)}

    before = await made()
    assert (await wire.ask(kind, **fields))["code"] == "bad_request"
    assert await made() == before != set()


async def test_only_what_is_idle_or_unfinished_expires(site, redis):
    async def expires(name):
        keys = await redis.keys(f"*{name}")
        return {await redis.ttl(key) > 29 * 86_400 for key in keys}

    wire = await site.wire()
    assert await expires(wire.player["id"]) == {True}
    table = (await wire.ask("solo", game="tripeaks"))["table"]
    await wire.ask("tap", table=table, seq=1, move="draw")
    assert (await expires(wire.player["id"]), await expires(table)) == ({False}, {True})
    await wire.ask("resign", table=table)
    assert await expires(table) == {False}
    assert await expires((await wire.ask("room.create", game="tripeaks"))["room"]) == {True}


async def draw(wire, table, times):
    for seq in range(1, times):
        await wire.send("tap", table=table, seq=seq, move="draw")
    assert (await wire.ask("tap", table=table, seq=times, move="draw"))["seq"] == times


@pytest.mark.parametrize("moves", [999, 1000, 1001])
async def test_a_log_of_several_pages_is_resumed_whole(sites, wire, table, moves):
    line = ["draw"] * moves
    await draw(wire, table, moves)
    other = await (await sites.start()).wire(token=wire.token)
    opened = await other.ask("table.open", table=table)
    assert opened["seq"] == moves
    assert opened["piles"] == on_the_wire(after(dealt("klondike-1"), *line).view)


async def test_a_cached_game_that_has_long_been_idle_makes_way_for_a_new_one(clock, wire):
    async def new_table():
        return (await wire.ask("solo", game="tripeaks", seed="any"))["table"]

    idle, recent = await new_table(), await new_table()
    async with RedisLink(clock.url) as link:
        cache = TableCache(TableStore(link, keep_ms=60_000))
        for table, minutes in ((idle, 6), (recent, 6), (await new_table(), 0)):
            await cache.current(await cache.spec(table))
            await clock.advance(minutes=minutes)
    assert [bool(cache.held(table)) for table in (idle, recent)] == [False, True]


async def test_a_long_game_can_be_taken_up_only_within_the_limit(wire, table):
    await draw(wire, table, 2001)
    await wire.ask("resign", table=table)
    for kind in ("table.continue", "table.retry"):
        refusal = await wire.ask(kind, table=table, at=2001)
        assert (refusal["code"], refusal["reason"]) == ("table_full", "too_long_to_take_up")
        assert refusal["message"] == "No game can be taken up beyond move 2,000."
    assert (await wire.ask("table.retry", table=table, at=2000))["seq"] == 2000


async def test_a_late_review_does_not_bring_back_a_deleted_table(redis_url, redis, table):
    async with RedisLink(redis_url) as link:
        store = TableStore(link, keep_ms=60_000)
        await store.keep_review(table, '{"é": 1}'.encode(), 60_000)
        assert await store.review(table) == '{"é": 1}'
        await store.delete(table)
        await store.keep_review(table, b"{}", 60_000)
    assert await redis.keys(f"*:{table}") == []
