"""Where deals come from."""

import asyncio
import contextlib
import multiprocessing

import pytest

from samedeal.engine.games import GAMES
from samedeal.play.deals.pool import Pool
from samedeal.play.searches.processes import Searches
from samedeal.solver import Budget, solve
from samedeal.solver.difficulty import DIFFICULTIES, grade
from samedeal.store.deals import PoolStore
from samedeal.store.redis.link import RedisLink
from samedeal_protocol import requests
from tests.support.deals import QUICK_GAMES
from tests.support.site import eventually, refused, start_race


async def record_of(site, client, table):
    await client.resign(table)
    return await site.api(client, "GET", f"/tables/{table}/record")


@pytest.mark.parametrize("game", QUICK_GAMES)
async def test_races_and_solo_games_are_easy_and_winnable_by_default(site, game):
    code, ada = await site.room("Ada", game=game)
    for table in (*await start_race(code, ada), (await ada.solo(game)).table):
        assert ada.tables[table].difficulty == "easy"
        deck = tuple((await record_of(site, ada, table))["deck"])
        assert solve(GAMES[game], GAMES[game].deal(deck), Budget()).verdict == "won"


async def test_every_game_has_a_daily_of_the_easy_grade(site):
    ada = await site.client()
    for game in GAMES.values():
        record = await record_of(site, ada, (await ada.daily(game.id)).table)
        assert grade(game, tuple(record["deck"])) == "easy"


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
async def test_a_race_has_the_difficulty_that_its_host_chose(site, difficulty):
    code, ada = await site.room("Ada")
    await ada.request(requests.RoomConfigure(code, "tripeaks", difficulty=difficulty))
    [a] = await start_race(code, ada)
    assert grade(GAMES["tripeaks"], tuple((await record_of(site, ada, a))["deck"])) == difficulty


async def test_any_deal_is_a_choice_for_solo_play_only(site):
    ada = await site.client()
    assert (await ada.request(requests.Solo("tripeaks", difficulty="any"))).difficulty == "any"
    with refused("bad_request", "bad_frame") as caught:
        await ada.request(requests.RoomCreate("tripeaks", difficulty="any"))
    assert "difficulty" in caught.value.params["detail"]


async def test_the_pool_fills_itself_and_hands_out_each_seed_once(sites, redis):
    site = await sites.start(pool_size=2, games=QUICK_GAMES)

    async def full():
        sizes = [await redis.scard(key) for key in await redis.keys("*:pool:*")]
        return sorted(sizes) == [1] * 2 * len(QUICK_GAMES) + [2] * len(QUICK_GAMES)

    await eventually(full)
    [key] = await redis.keys("*:pool:tripeaks:easy")
    ready, ada = await redis.smembers(key), await site.client()
    table = await ada.request(requests.Solo("tripeaks", key="k"))
    await ada.request(requests.Solo("tripeaks", key="k"))
    await eventually(full)
    seed = (await record_of(site, ada, table.table))["seed"]
    assert ready - await redis.smembers(key) == {seed}


async def test_thirty_races_start_at_once_on_an_empty_pool_each_with_its_own_deal(site):
    rooms = [await site.room("Ada") for _ in range(30)]
    await asyncio.gather(*(start_race(*room) for room in rooms))
    assert len({host.rooms[code].seed_hash for code, host in rooms}) == 30


async def test_deals_keep_coming_after_a_solver_process_is_killed(site):
    ada, before = await site.client(), set(multiprocessing.active_children())
    await ada.solo("tripeaks")
    solver, *_ = set(multiprocessing.active_children()) - before
    solver.kill()
    assert (await ada.solo("tripeaks")).status == "playing"


class NeverFinding(Searches):
    """Real searches, except that those for `barren` find nothing but the `still` difficulties."""

    def __init__(self, barren, still=()):
        super().__init__(processes=1)
        self.barren, self.still, self.asked = barren, still, []

    async def run(self, asker, need, job, game, wanted, seconds):
        self.asked.append(game)
        if game == self.barren and not (wanted := [d for d in wanted if d in self.still]):
            return None
        return await super().run(asker, need, job, game, wanted, seconds)


@pytest.fixture
async def pool_with(redis, redis_url):
    async with contextlib.AsyncExitStack() as stack:
        link = await stack.enter_async_context(RedisLink(redis_url))

        def make(searches):
            stack.push_async_callback(searches.close)
            return Pool(PoolStore(link), searches, QUICK_GAMES, size=2)

        yield make


async def test_a_deal_that_cannot_be_found_is_refused_after_a_bounded_search(pool_with):
    searches = NeverFinding("tripeaks")
    with refused("rate_limited", "no_deal_found"):
        await pool_with(searches).take("a player", "tripeaks", "easy")
    assert len(searches.asked) == 40


async def test_a_game_that_never_grades_easy_starves_nothing_else(pool_with):
    first = QUICK_GAMES[0]
    searches = NeverFinding(first, still=("medium", "hard"))
    pool = pool_with(searches)
    await pool.fill()
    full = {
        (game, each): 2 if each == "easy" else 1 for game in QUICK_GAMES for each in DIFFICULTIES
    }
    assert await pool.sizes() == full | {(first, "easy"): 0}
    assert searches.asked[: len(QUICK_GAMES)] == list(QUICK_GAMES)
