import asyncio

from samedeal.store import keys
from samedeal_protocol import requests
from tests.support.clubs import club_of, go_to, solve_daily
from tests.support.site import refused, settled


async def news(site, client):
    found = await site.internal(client, "/news")
    return [(item["kind"], item["name"], item["count"]) for item in found]


async def take(client, challenge):
    await client.resign((await client.request(requests.ChallengePlay(challenge))).table)


async def test_the_setter_hears_who_has_played_a_challenge_until_they_have_seen_it(site, redis):
    ada, bo, cy, di = [await site.client(name) for name in ("Ada", "Bo", "Cy", "Di")]
    table = (await ada.resign((await ada.solo("golf", "any")).table)).table
    challenge = (await site.api(ada, "POST", "/challenges", {"table": table}))["id"]
    await di.request(requests.ChallengePlay(challenge))
    for taker in (bo, cy):
        await take(taker, challenge)
    await site.api(cy, "PATCH", "/me", {"name": "Cyd"})
    await settled(redis)
    assert (await news(site, ada), await news(site, bo)) == ([("challenge", "Cyd", 2)], [])
    await site.api(cy, "DELETE", "/me")
    assert await news(site, ada) == [("challenge", "Bo", 1)]

    await site.internal(ada, "/seen", {"kind": "challenge", "subject": challenge})
    assert await news(site, ada) == []
    await take(di, challenge)
    await settled(redis)
    assert await news(site, ada) == [("challenge", "Di", 1)]

    # A store from before there were lists has none.
    await redis.delete(keys.own_challenges(bo.player.id))
    for client, by in ((ada, None), (bo, "Ada"), (di, "Ada")):
        listed = await site.internal(client, "/challenges")
        assert (listed["total"], [each["by"] for each in listed["challenges"]]) == (1, [by])


async def test_only_a_club_mate_who_is_faster_and_comes_later_is_news(site, clock):
    names = ("Ada", "Early", "Slower", "Faster", "Stranger")
    ada, early, slower, faster, stranger = [await site.client(name) for name in names]
    await club_of(site, ada, early, slower, faster)
    await solve_daily(clock, {early: 10, ada: 60})
    await solve_daily(clock, {slower: 61, faster: 59, stranger: 5})
    await settled(clock.redis)
    assert await news(site, ada) == [("beaten", "Faster", 1)]
    assert await news(site, early) == await news(site, slower) == []
    await go_to(clock, "03-11T00:01")
    assert await news(site, ada) == []


async def test_a_streak_is_mentioned_once_late_in_the_day_and_only_while_it_can_be_saved(
    site, clock
):
    ada, bo, cy = [await site.client(name) for name in ("Ada", "Bo", "Cy")]
    await solve_daily(clock, {ada: 10, bo: 10})
    await clock.set("2026-03-11T13:00:00+00:00")
    assert await news(site, ada) == []
    await solve_daily(clock, {ada: 10, bo: 10, cy: 10})
    await clock.set("2026-03-12T11:00:00+00:00")
    assert await news(site, ada) == []
    await clock.set("2026-03-12T13:00:00+00:00")
    assert await news(site, ada) == await news(site, bo) == [("streak", "", 2)]
    assert await news(site, cy) == []

    await site.internal(ada, "/seen", {"kind": "streak", "subject": "tripeaks"})
    await solve_daily(clock, {bo: None})
    assert await news(site, ada) == await news(site, bo) == []


async def test_a_club_has_one_room_which_members_see_while_it_would_let_them_in(site, clock):
    ada, bo, cy, outsider = [await site.client(name) for name in ("Ada", "Bo", "Cy", "Out")]
    path = f"/club-room/{(await club_of(site, ada, bo, cy))['id']}"
    asked = [site.internal(each, path, {"game": "golf"}) for each in (ada, ada, bo)]
    [code] = {reply["room"] for reply in await asyncio.gather(*asked)}
    host, guest = (ada, bo) if await news(site, bo) else (bo, ada)
    assert await news(site, cy) == await news(site, guest) == [("room", "The Office", 1)]
    assert await site.internal(guest, "/under-way") == await news(site, outsider) == []
    with refused("not_found", "no_such_club"):
        await site.internal(outsider, path, {"game": "golf"})

    await host.request(requests.RoomLock(code))
    assert await news(site, cy) == []
    await host.request(requests.RoomLock(code, locked=False))
    assert await site.internal(cy, path) == {"room": code}
    await clock.advance(minutes=4)
    assert await news(site, cy) == []
    assert (await site.internal(cy, path, {"game": "golf"}))["room"] != code
