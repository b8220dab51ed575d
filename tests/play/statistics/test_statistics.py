from samedeal.play.services import Play
from samedeal.settings import Settings
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal_protocol import requests
from tests.support.deals import WINNABLE, after, dealt, hinted_line
from tests.support.site import play, refused, settled

LINE = hinted_line("tripeaks")


async def solo(client):
    return (await client.solo("tripeaks", WINNABLE["tripeaks"])).table


async def test_figures_come_from_the_games_and_undone_moves_are_not_counted(sites, site, redis):
    ada = await site.client()
    await ada.resign(await solo(ada))
    table = await solo(ada)
    assert (await play(ada, table, ["draw", "draw", "undo"])).move_count == 1
    won = await play(ada, table, ["restart", *LINE])
    assert won.move_count == len(LINE)
    await settled(redis)
    assert (await site.internal(ada, f"/comparison/{table}"))["comparison"]["wins"] == 1

    # A worker that has never seen the game replays it, as for one stored by an earlier version.
    await redis.delete(*await redis.keys("*:outcomes:*"))
    fresh = await sites.start()
    for _ in range(2):
        found = await fresh.internal(ada, "/statistics/tripeaks")
        assert (found["played"], found["won"], found["best_table"]) == (2, 1, table)
        assert (found["best_ms"], found["fewest_moves"]) == (won.time_ms, len(LINE))
        assert found["best_score"] == after(dealt("tripeaks"), *LINE).score
    with refused("forbidden", "not_own_table"):
        await site.internal(await site.client("Bo"), f"/comparison/{table}")


async def test_a_retry_of_anothers_game_is_no_win(site, redis):
    ada, bo = await site.client(), await site.client("Bo")
    hers = (await play(ada, await solo(ada), LINE)).table

    async def retried(client, table, at):
        return (await client.request(requests.TableRetry(table, at=at))).table

    borrowed = await retried(bo, hers, len(LINE) - 1)
    await bo.tap(borrowed, LINE[-1])
    given_up = (await bo.resign(await retried(bo, hers, 0))).table
    await play(bo, (await bo.request(requests.TableContinue(given_up))).table, LINE)
    lost = (await ada.resign(await solo(ada))).table
    await play(ada, await retried(ada, lost, 0), LINE)
    await settled(redis)

    for client, counts in ((bo, (0, 0)), (ada, (3, 2))):
        found = await site.internal(client, "/statistics/tripeaks")
        careers = (await site.api(client, "GET", "/me"))["careers"]
        [career] = [each for each in careers if each["game"] == "tripeaks"]
        assert (found["played"], found["won"]) == (career["played"], career["won"]) == counts
    assert await site.internal(bo, f"/comparison/{borrowed}") == {"comparison": None}
    history = await site.internal(bo, "/history/tripeaks")
    assert [game["second_hand"] for game in history["games"]] == [True] * 3


async def test_games_that_have_only_just_ended_are_in_every_figure(site, redis):
    # While another worker holds the turn, this one counts nothing in the background.
    await redis.set(keys.site("turn"), 1)
    ada = await site.client()
    await solo(ada)

    async def win():
        return (await play(ada, await solo(ada), LINE)).table

    await win()
    assert (await site.internal(ada, f"/comparison/{await win()}"))["comparison"]["wins"] == 2
    await ada.resign(await solo(ada))
    found = await site.internal(ada, "/statistics/tripeaks")
    assert (found["played"], found["won"], found["run"]) == (3, 2, 0)
    await ada.resign(await solo(ada))
    assert (await site.internal(ada, "/history/tripeaks"))["total"] == 4


async def test_the_whole_history_is_paged(site, redis):
    ada = await site.client()
    tables = [(await ada.resign(await solo(ada))).table for _ in range(23)]
    await settled(redis)
    pages = [await site.internal(ada, f"/history/tripeaks?offset={at}") for at in (0, 20, 40)]
    assert [(page["total"], len(page["games"])) for page in pages] == [(23, 20), (23, 3), (23, 0)]
    assert sorted(game["table"] for page in pages for game in page["games"]) == sorted(tables)
    assert pages[0]["games"][0]["table"] == tables[-1]


async def test_a_removed_result_leaves_the_figures_and_a_deleted_player_leaves_nothing(
    site, redis, redis_url
):
    ada = await site.client()
    table = (await play(ada, await solo(ada), LINE)).table
    await site.api(ada, "POST", "/challenges", {"table": table})
    await site.internal(ada, "/seen", {"kind": "streak", "subject": "golf"})
    await site.internal(ada, f"/comparison/{table}")
    async with RedisLink(redis_url) as link:
        await Play(link, Settings()).moderation.remove_result(table)
    await settled(redis)
    assert (await site.internal(ada, "/statistics/tripeaks"))["played"] == 0

    await site.api(ada, "DELETE", "/me")
    await settled(redis)
    assert all(":career:" in key for key in await redis.keys(f"*{ada.player.id}*"))
