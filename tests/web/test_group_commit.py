"""Which taps wait for each other. The times are given, so nothing here depends on speed."""

import asyncio
import itertools

import pytest

from samedeal.web.capacity import LEAST_CROWD
from samedeal.web.group_commit import BUSY_RATE, TAPS_PER_VERDICT, GroupCommit
from samedeal.web.meter import Meter

QUICK, SLOW = 2 * BUSY_RATE, BUSY_RATE // 2


class Worker:
    def __init__(self, connections):
        meter = Meter()
        meter.connections = connections
        self.group_commit = GroupCommit(meter)
        self.now_s = 1000

    def tap(self, rate):
        self.now_s += 1 / rate
        return self.group_commit.join(self.now_s)

    async def settle_at(self, rate):
        await asyncio.gather(*filter(None, (self.tap(rate) for _ in range(2 * TAPS_PER_VERDICT))))


@pytest.mark.parametrize(
    ("connections", "rates", "waits"),
    [
        (LEAST_CROWD, [QUICK], True),
        (LEAST_CROWD, [SLOW], False),
        (LEAST_CROWD, [QUICK, SLOW], False),
        (LEAST_CROWD - 1, [QUICK], False),
    ],
)
async def test_a_tap_waits_only_while_a_crowd_is_tapping(connections, rates, waits):
    worker = Worker(connections)
    for rate in rates:
        await worker.settle_at(rate)
    assert (worker.tap(rates[-1]) is not None) is waits


async def test_a_group_goes_on_together_even_if_its_first_player_is_cut_off():
    worker = Worker(LEAST_CROWD)
    await worker.settle_at(QUICK)
    first, *others = (worker.tap(QUICK) for _ in range(4))
    assert not any(each.done() for each in others)
    first.cancel()
    done, _ = await asyncio.wait(others, return_when=asyncio.FIRST_COMPLETED)
    assert done == set(others)


async def test_a_crowds_taps_keep_their_order_and_are_each_applied_once(site):
    players = [await site.wire() for _ in range(LEAST_CROWD)]
    tables = [(await each.ask("solo", game="golf", seed="1"))["table"] for each in players]
    moves = ["draw", "undo", "draw", "draw"]

    async def play(player, table):
        taps = [*enumerate(moves, 1), (len(moves), moves[-1])]
        sent = [await player.send("tap", table=table, seq=seq, move=move) for seq, move in taps]
        diffs = [await player.next(t="diff") for _ in sent]
        assert [diff["id"] for diff in diffs] == sent
        assert [diff["move_count"] for diff in diffs[2:]] == [1, 2, 2]

    await asyncio.gather(*itertools.starmap(play, zip(players, tables, strict=True)))
