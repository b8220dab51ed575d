"""What a released version stored opens whole. freeze.py made each numbered folder."""

import asyncio
import json
from pathlib import Path

import pytest

from samedeal.store import keys
from samedeal.store.backup.archive import reading
from samedeal.store.redis.link import FORMAT_VERSION
from samedeal_protocol import create_player
from tests.support.backups import back_up, restore
from tests.support.command import samedeal
from tests.support.site import eventually, play, refused, settled

# These depend on who is connected, and on what a connection has asked before.
PASSING = {"online", "version"}
# These have an entry for each game, and later games come after the earlier.
BY_GAME = {"careers", "dailies"}


def only_as_in(then, now):
    """`now` without the fields and the games that later versions have added."""
    if isinstance(then, dict) and isinstance(now, dict):
        now = now | {name: now[name][: len(then[name])] for name in BY_GAME & then.keys()}
        return {
            name: was if name in PASSING else only_as_in(was, now.get(name, "missing"))
            for name, was in then.items()
        }
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(only_as_in, then, now))
    return now


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
async def test_a_stored_site_answers_as_it_did_and_its_games_go_on(sites, clock, version):
    folder = Path(__file__).with_name(str(version))
    facts = json.loads((folder / "facts.json").read_text())
    await clock.freeze()
    await clock.set(facts["now"])
    done = await asyncio.to_thread(samedeal, "restore", folder / "backup", "--redis-url", clock.url)
    assert done.returncode == 0, done.stderr
    site = await sites.start(invite_only=True)
    await clock.advance(seconds=2)
    await settled(clock.redis)
    await eventually(lambda: clock.redis.exists(keys.ALL_PACKED))
    # Only games in play are left unpacked: Ada's, and her two rivals' in the race.
    unpacked = [await clock.redis.hexists(k, "deal") for k in await clock.redis.keys("*:table:*")]
    assert sum(unpacked) == len(facts["in_play"]) + 2 < len(unpacked)
    assert await clock.redis.get(keys.FORMAT) == str(FORMAT_VERSION)

    ada, wire = await site.client(token=facts["token"]), await site.wire(token=facts["token"])
    for path, then in facts["answers"].items():
        assert only_as_in(then, await site.api(ada, "GET", path)) == then, path
    await wire.ask("room.join", room=facts["room"]["room"])
    assert only_as_in(facts["room"], await wire.event("room")) == facts["room"]

    [raced] = [game for game in (await site.api(ada, "GET", "/me"))["recent"] if game["race"]]
    past = await ada.race_results(raced["race"])
    assert (past.standings[0].table, len(past.standings)) == (raced["table"], raced["racers"])
    assert past.trails[ada.player.id][-1] == (raced["time_ms"], past.goal)

    for career in facts["answers"]["/me"]["careers"]:
        figures = await site.internal(ada, f"/statistics/{career['game']}")
        assert (figures["played"], figures["won"]) == (career["played"], career["won"])
        assert (figures["fewest_moves"] is None) == (career["won"] == 0)
    [challenge] = [path for path in facts["answers"] if path.startswith("/challenges/")]
    own = (await site.internal(ada, "/challenges"))["challenges"]
    assert [f"/challenges/{each['id']}" for each in own] == [challenge]

    listed = {each["table"] or each["room"] for each in await site.internal(ada, "/under-way")}
    assert listed >= {game["table"]["room"] or game["table"]["table"] for game in facts["in_play"]}

    for game in facts["in_play"]:
        then, table = game["table"], game["table"]["table"]
        assert only_as_in(then, await wire.ask("table.open", table=table)) == then
        await ada.open(table)
        assert (await play(ada, table, game["wins_by"])).status == "won"
    assert (await site.board(ada, "daily", "klondike-1"))["total"] == 1

    signed_in = await site.api(None, "POST", "/sessions", {"code": facts["recovery_code"]})
    assert signed_in["player"]["id"] == ada.player.id
    assert await create_player(site.url, "Newcomer", invite=facts["invitation"])
    with refused("forbidden", "banned"):
        await site.client(token=facts["banned_token"])


async def test_only_a_server_upgrades_a_store_so_the_older_one_can_be_gone_back_to(
    redis, redis_url, tmp_path
):
    await restore(redis_url, Path(__file__).with_name("1") / "backup")
    listed = await asyncio.to_thread(samedeal, "admin", "clubs", "--redis-url", redis_url)
    assert "'The Smiths', 'Ada'" in listed.stdout
    await back_up(redis_url, tmp_path / "backup")
    with reading(tmp_path / "backup") as archive:
        assert (archive.heading.format, await redis.get(keys.FORMAT)) == (1, "1")
