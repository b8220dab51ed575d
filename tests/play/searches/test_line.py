import asyncio
import os

from samedeal.play.searches.line import Line, Need, Ticket
from samedeal.play.searches.processes import Searches
from samedeal_protocol import Refused


def lined_up(line, *tickets):
    for ticket in tickets:
        line.join(ticket)


def served(line):
    """Whose searches start, if each ends before the next."""
    askers = ""
    while ticket := line.call_next():
        askers += ticket.asker
        line.leave(ticket)
    return askers


def many(asker, count, need=Need.USUAL):
    return [Ticket(asker, need) for _ in range(count)]


def test_a_hint_goes_first_and_then_players_take_turns():
    line = Line(processes=1)
    lined_up(line, *many("a", 5), *many("b", 2), *many("c", 1), *many("H", 1, Need.HINT))
    assert served(line) == "Habcabaaa"
    assert (len(line), line.held_by("a")) == (0, 0)


def test_a_flood_of_hints_lets_other_searches_and_other_hints_through():
    line = Line(processes=1)
    lined_up(line, *many("F", 17, Need.HINT), *many("a", 2), *many("H", 1, Need.HINT))
    assert served(line) == "FHFFFFFFaFFFFFFFFaFF"


def test_long_searches_leave_a_process_free():
    line = Line(processes=2)
    lined_up(line, *many("a", 1, Need.LONG), *many("b", 1, Need.LONG))
    first = line.call_next()
    assert line.call_next() is None
    lined_up(line, *many("c", 2))
    assert served(line) == "cc"
    line.leave(first)
    assert served(line) == "b"


async def test_a_greedy_player_is_refused_alone_and_a_hint_overtakes_their_searches():
    searches, ended = Searches(processes=1), []

    async def ask(asker, need):
        try:
            await searches.run(asker, need, os.getpid)
        except Refused as error:
            asker = error.reason
        ended.append(asker)

    given_up = asyncio.create_task(ask("impatient", Need.USUAL))
    asked = asyncio.gather(*(ask("greedy", Need.USUAL) for _ in range(65)), ask("hint", Need.HINT))
    await asyncio.sleep(0)
    given_up.cancel()
    await asked
    assert ended == ["too_many_searches", "hint", *["greedy"] * 64]
    assert not searches.busy
    await searches.close()


async def test_a_line_that_others_have_filled_still_takes_a_newcomers_race():
    searches = Searches(processes=1)
    flood = [
        asyncio.create_task(searches.run(str(n // 63), Need.USUAL, os.getpid)) for n in range(1008)
    ]
    race = asyncio.gather(*(searches.run("newcomer", Need.USUAL, os.getpid) for _ in range(7)))
    assert len(await race) == 7
    assert [task.exception().reason for task in flood[1000:]] == ["too_many_searches"] * 8
    for task in flood:
        task.cancel()
    await searches.close()
