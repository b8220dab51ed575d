"""Makes the fixture of a new stored format: ./run test -n0 tests/formats/freeze.py

It is a backup of a small site with one of everything, some of it in mid-play, and what that site
answered. Once a format is released, its fixture never changes.
"""

import asyncio
import json
from functools import partial
from pathlib import Path

from samedeal.play.services import Play
from samedeal.settings import Settings
from samedeal.store import keys
from samedeal.store.redis.link import FORMAT_VERSION, RedisLink
from samedeal_protocol import requests
from tests.support.command import samedeal
from tests.support.daily import stock_winnable, win_daily
from tests.support.deals import hinted_line
from tests.support.site import play, room_when, settled

NOW = "2026-03-11T13:00:00Z"
BOARDS = ("daily", "week", "month", "fastest", "streak", "rating")


async def race(clock, code, *racers):
    await stock_winnable(clock.redis)
    await racers[0].start(code)
    await room_when(racers[0], code, lambda room: room.phase == "countdown")
    await clock.advance(seconds=4)
    return [(await racer.next_table(code)).table for racer in racers]


async def test_freeze(site, clock):
    folder = Path(__file__).with_name(str(FORMAT_VERSION))
    folder.mkdir()
    await clock.freeze()
    win, wait = hinted_line("tripeaks"), partial(clock.advance, seconds=45)
    code, ada, bo = await site.room("Ada", "李明 <b>")
    cheat = await site.client("Cheat")

    raced, lost = await race(clock, code, ada, bo)
    await play(bo, lost, win[:9])
    await wait()
    await play(ada, raced, win)
    await bo.resign(lost)
    first = await win_daily(ada, clock.redis, before_last_move=wait)
    void = await win_daily(bo, clock.redis, before_last_move=wait)
    await win_daily(cheat, clock.redis)
    challenge = (await site.api(ada, "POST", "/challenges", {"table": first.table}))["id"]
    taken = await bo.resign((await bo.request(requests.ChallengePlay(challenge))).table)
    club = await site.api(ada, "POST", "/clubs", {"name": "The Smiths"})
    await site.api(bo, "POST", f"/invites/{club['invite']}")
    await site.internal(bo, "/report", {"player": ada.player.id})
    recovery = (await site.api(ada, "POST", "/me/recovery-code"))["code"]
    async with RedisLink(clock.url) as link:
        host = Play(link, Settings())
        await host.moderation.remove_result(void.table)
        await host.moderation.bar(await host.moderation.player("Cheat"), "banned")
        invitation = await host.admission.invitation()

    await clock.set("2026-03-11T12:58:00Z")
    await win_daily(ada, clock.redis, before_last_move=wait)
    await stock_winnable(clock.redis, "klondike-1")
    await ada.request(requests.RoomAddBot(code, "novice"))
    racing, _ = await race(clock, code, ada, bo)
    in_play = {
        racing: win,
        (await ada.daily("klondike-1")).table: hinted_line("klondike-1"),
        (await ada.solo("klondike-3", "s25")).table: hinted_line("klondike-3"),
    }
    for table, line in in_play.items():
        await play(ada, table, [*line[:12], "undo", "redo"])
    await ada.hint(racing)
    await clock.set(NOW)
    await settled(clock.redis)
    assert not await clock.redis.exists(keys.log(raced))

    # The clock stands still, so this result is pending in the backup.
    uncounted = await ada.resign((await ada.solo("tripeaks", "uncounted")).table)
    done = await asyncio.to_thread(samedeal, "backup", folder / "backup", "--redis-url", clock.url)
    assert done.returncode == 0, done.stderr
    await clock.advance(seconds=2)
    await settled(clock.redis)

    ended = (raced, lost, first.table, void.table, taken.table, uncounted.table)
    paths = [
        *("/me", "/clubs", f"/clubs/{club['id']}", f"/challenges/{challenge}", "/daily"),
        *("/daily/tripeaks?day=2026-03-10", "/daily/tripeaks/calendar"),
        *(f"/leaderboards/{board}/tripeaks" for board in BOARDS),
        f"/leaderboards/daily/tripeaks?day=2026-03-10&club={club['id']}",
        *(f"/tables/{table}/record" for table in ended),
    ]
    wire = await site.wire(token=ada.token)
    await wire.ask("room.join", room=code)
    facts = {
        "now": NOW,
        "token": ada.token,
        "banned_token": cheat.token,
        "recovery_code": recovery,
        "invitation": invitation,
        "room": await wire.event("room"),
        "answers": {path: await site.api(ada, "GET", path) for path in paths},
        "in_play": [
            {"table": await wire.ask("table.open", table=table), "wins_by": line[12:]}
            for table, line in in_play.items()
        ],
    }
    (folder / "facts.json").write_text(json.dumps(facts, ensure_ascii=False) + "\n")
