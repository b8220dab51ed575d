import pytest

from samedeal_protocol import requests
from samedeal_protocol.messages import Progress
from tests.support.daily import stock_winnable, win_daily
from tests.support.deals import hinted_line, line_to_progress
from tests.support.races import SEED, deal, fresh, member_of, ranked, roster_of, row_of, win
from tests.support.site import play, refused, results, room_when, settled, start_race


@pytest.fixture
async def site(sites, clock):
    """Its clock stands still, so that times are exact."""
    await clock.freeze()
    return await sites.start(countdown_s=0)


async def test_a_slower_player_wins_on_a_head_start_and_keeps_their_true_time(site, clock):
    await stock_winnable(clock.redis)
    code, ada, bo, cy = await site.room("Ada", "Bo", "Cy")
    await ada.head_start(code, bo.player.id, 61)
    await ada.head_start(code, cy.player.id, 60)
    lobby = await fresh(cy, code)
    assert member_of(lobby, bo).head_start_ms == row_of(lobby, bo).head_start_ms == 61_000

    tables = await start_race(code, ada, bo, cy)
    for racer, table, wait_s in zip((ada, bo, cy), tables, (10, 60, 0), strict=True):
        await clock.advance(seconds=wait_s)
        await win(racer, table)
    room = await results(ada, code)
    assert [(row.rank, row.label, row.time_ms, row.head_start_ms) for row in room.standings] == [
        (1, "Bo", 70_000, 61_000),
        (2, "Ada", 10_000, 0),
        (2, "Cy", 70_000, 60_000),
    ]
    assert [(m.points, m.head_start_ms) for m in room.members] == [(0, 0), (2, 61_000), (0, 60_000)]
    assert (await ada.race_results(room.race_id)).standings == room.standings

    await clock.thaw()
    await settled(clock.redis)
    fastest = (await site.board(None, "fastest"))["entries"]
    assert [row["time_ms"] for row in fastest] == [10_000, 70_000, 70_000]
    assert (await site.board(None, "rating"))["total"] == 0
    assert (await site.api(bo, "GET", "/me"))["recent"][0]["rank"] == 1


async def test_a_race_is_rated_if_no_racer_has_a_head_start(site, clock):
    await stock_winnable(clock.redis)
    code, ada, bo, cy = await site.room("Ada", "Bo", "Cy")
    for player, seconds in ((bo, 30), (cy, 30), (bo, 0)):
        await ada.head_start(code, player.player.id, seconds)
    await cy.sit_out(code)
    hers, his = await start_race(code, ada, bo)
    await win(ada, hers)
    await bo.resign(his)
    await clock.thaw()
    await settled(clock.redis)
    assert (await site.board(None, "rating"))["total"] == 2


async def test_live_ranks_count_a_head_start_only_once_its_player_has_won(site, clock):
    code, ada, bo, cy, di = await site.room("Ada", "Bo", "Cy", "Di")
    for slow in (bo, di):
        await ada.head_start(code, slow.player.id, 600)
    events = []
    screen = await site.client("TV", on_event=events.append)
    await screen.watch(code)
    a, b, c, d = await deal(ada, code, ada, bo, cy, di)
    await win(ada, a)
    await clock.advance(seconds=30)
    await win(bo, b)
    await room_when(screen, code, lambda room: row_of(room, bo).status == "won")

    await play(di, d, line_to_progress("tripeaks", 1))
    await play(cy, c, line_to_progress("tripeaks", 2))
    room = await room_when(screen, code, lambda room: row_of(room, cy).progress == 2)
    assert isinstance(events[-1], Progress)
    assert ranked(room) == [(1, "Bo"), (2, "Ada"), (3, "Cy"), (4, "Di")]

    await di.hint(d)
    await room_when(ada, code, lambda room: row_of(room, di).hint_ms == 10_000)


async def test_a_sprints_cut_off_waits_for_whoever_can_still_beat_a_winner(site, clock):
    code, ada, bo, cy, di = await site.room("Ada", "Bo", "Cy", "Di")
    await ada.head_start(code, bo.player.id, 500)
    await ada.head_start(code, cy.player.id, 600)
    a, b, c, d = await deal(ada, code, ada, bo, cy, di, pace="sprint", limit_s=3600)

    async def lasts_s():
        room = await fresh(ada, code)
        return (room.ends_ms - room.starts_ms) / 1000

    await win(ada, a)
    assert await lasts_s() == 600 + 120
    await clock.advance(seconds=10)
    await win(bo, b)
    assert await lasts_s() == 600 + 120
    await clock.advance(seconds=500)
    await win(cy, c)
    assert await lasts_s() == 510 + 120
    await clock.advance(seconds=120)
    with refused("game_over"):
        await di.tap(d, "draw")
    assert ranked(await results(ada, code)) == [(1, "Bo"), (2, "Cy"), (3, "Ada"), (4, "Di")]


async def test_a_refused_head_start_changes_nothing(site, clock):
    code, ada, bo = await site.room("Ada", "Bo", seed=SEED)
    await ada.head_start(code, bo.player.id, 1800)
    before = await roster_of(clock.redis)
    await ada.head_start(code, bo.player.id, 1800)
    for seconds in (-1, 1801):
        with refused("bad_request", "head_start_out_of_range", most=1800):
            await ada.head_start(code, bo.player.id, seconds)
    with refused("not_found", "player_not_in_room"):
        await ada.head_start(code, "nobody", 5)
    for asking in (bo.head_start(code, bo.player.id, 5), bo.even_out(code)):
        with refused("forbidden", "not_host"):
            await asking
    assert await roster_of(clock.redis) == before

    await start_race(code, ada)
    before = await roster_of(clock.redis)
    with refused("bad_request", "only_between_races"):
        await ada.head_start(code, bo.player.id, 5)
    assert await roster_of(clock.redis) == before


async def test_a_head_start_waits_for_a_player_who_has_left(site):
    code, ada, bo = await site.room("Ada", "Bo")
    await ada.head_start(code, bo.player.id, 5)
    await bo.request(requests.RoomLeave(code))
    await ada.head_start(code, ada.player.id, 1)
    assert member_of(await bo.join(code), bo).head_start_ms == 5000


async def test_evening_out_goes_by_the_rooms_races_and_the_pace_of_whoever_was_cut_off(site, clock):
    code, ada, bo, cy, idle = await site.room("Ada", "Bo", "Cy", "Idle")
    assert await ada.even_out(code) == {}
    a, b, c = await deal(ada, code, ada, bo, cy)
    await play(cy, c, line_to_progress("tripeaks", 14))
    for racer, table, wait_s in ((ada, a, 40), (bo, b, 61)):
        await clock.advance(seconds=wait_s)
        await win(racer, table)
    await ada.request(requests.RoomEnd(code, 1))
    assert await ada.even_out(code) == {ada.player.id: 0, bo.player.id: 60, cy.player.id: 160}

    await ada.sit_out(code)
    assert await ada.even_out(code) == {bo.player.id: 0, cy.player.id: 100}
    assert {member.head_start_ms for member in (await fresh(idle, code)).members} == {0}


async def test_evening_out_reads_public_boards_and_never_a_private_profile(site, clock):
    code, ada, bo, cy = await site.room("Ada", "Bo", "Cy")
    await win_daily(ada, clock.redis, before_last_move=lambda: clock.advance(seconds=30))
    await stock_winnable(clock.redis)
    on_a_board, private = await bo.solo("tripeaks"), await cy.solo("tripeaks", SEED)
    await clock.advance(seconds=75)
    for player, table in ((bo, on_a_board), (cy, private)):
        await play(player, table.table, hinted_line("tripeaks"))
    await clock.thaw()
    await settled(clock.redis)
    assert (await site.api(cy, "GET", "/me"))["recent"][0]["time_ms"] == 75_000
    assert await ada.even_out(code) == {ada.player.id: 0, bo.player.id: 45}
