import pytest

from samedeal.play.services import Play
from samedeal.settings import Settings
from samedeal.store.redis.link import RedisLink
from samedeal_protocol import create_player, requests
from tests.support.site import refused, settled


@pytest.fixture
async def site(sites):
    return await sites.start(invite_only=True)


@pytest.fixture
async def admission(redis_url, redis):
    async with RedisLink(redis_url) as link:
        yield Play(link, Settings()).admission


@pytest.fixture
async def member(site, admission):
    made = await create_player(site.url, "Ada", invite=await admission.invitation())
    return await site.client(token=made.token)


async def admitted_by(site, link):
    """Whether a browser that opens the link may then become a player."""
    cookies = (await site.http("GET", link)).cookies
    visit = await (await site.http("GET", "/site/visit", cookies=cookies)).json()
    made = await site.http("POST", "/api/v1/players", json={"name": "Bo"}, cookies=cookies)
    assert made.status == (201 if visit["admitted"] else 403)
    return visit["admitted"]


async def test_a_stranger_can_neither_play_nor_read_anyones_results(site, member):
    table = (await member.resign((await member.solo("tripeaks", "seed")).table)).table
    for invite in (None, "", "guess", "\ud7ff"):
        with refused("forbidden", "site_private"):
            await create_player(site.url, "Eve", invite=invite)
    for path in ("/daily", "/leaderboards/daily/tripeaks", f"/tables/{table}/record"):
        with refused("forbidden", "site_private"):
            await site.api(None, "GET", path)
        assert await site.api(member, "GET", path)
    assert (await site.http("GET", f"/site/replay/{table}")).status == 403
    assert (await site.http("GET", "/readyz")).status == 200


async def test_the_sites_invitation_admits_until_it_is_replaced(site, admission, member):
    old = await admission.invitation()
    assert await admitted_by(site, f"/?invite={old}")
    new = await admission.invitation(replace=True)
    links = ("/", f"/?invite={old}", f"/?invite={new}")
    assert [await admitted_by(site, link) for link in links] == [False, False, True]
    assert await site.api(member, "GET", "/me")


async def test_a_members_link_to_a_room_club_or_challenge_admits_too(site, member):
    code = (await member.create_room("tripeaks")).room
    club = await site.api(member, "POST", "/clubs", {"name": "Us"})
    table = (await member.resign((await member.solo("tripeaks", "seed")).table)).table
    challenge = await site.api(member, "POST", "/challenges", {"table": table})
    for link in (f"/r/{code.lower()}", f"/join/{club['invite']}", f"/c/{challenge['id']}"):
        assert await admitted_by(site, link)

    await member.request(requests.RoomLock(code))
    for link in (f"/r/{code}", "/r/BBBBBB", f"/join/{club['id']}", f"/c/{table}"):
        assert not await admitted_by(site, link)


async def test_a_members_new_device_needs_no_invitation(site, member):
    code = (await site.api(member, "POST", "/me/link-code"))["code"]
    assert (await site.api(None, "POST", "/sessions", {"code": code}))["player"]["name"] == "Ada"


async def test_a_banned_members_links_admit_nobody(site, member, redis, redis_url):
    code = (await member.create_room("tripeaks")).room
    club = await site.api(member, "POST", "/clubs", {"name": "Us"})
    table = (await member.resign((await member.solo("tripeaks", "seed")).table)).table
    challenge = await site.api(member, "POST", "/challenges", {"table": table})
    async with RedisLink(redis_url) as link:
        moderation = Play(link, Settings()).moderation
        await moderation.bar(await moderation.player("Ada"), "banned")
    await settled(redis)
    for link in (f"/r/{code}", f"/join/{club['invite']}", f"/c/{challenge['id']}"):
        assert not await admitted_by(site, link)


async def test_a_locked_rooms_link_names_its_host_only_to_players(sites):
    code, host = await (await sites.start()).room("Hortense")
    site = await sites.start(invite_only=True)

    async def named(**cookies):
        pages = [
            await site.http("GET", f"/r/{code}{tail}", cookies=cookies) for tail in ("", "/tv")
        ]
        pages.append(await site.http("GET", f"/site/host/{code}"))
        return ["Hortense" in await page.text() for page in pages]

    assert await named() == [True, True, True]
    await host.request(requests.RoomLock(code))
    assert await named() == [False, False, False]
    assert await named(samedeal=host.token) == [True, True, False]
