"""A browser's cookies, and the links that it arrives by."""

import asyncio

import pytest
from yarl import URL

from tests.support.deals import LOST, WINNABLE
from tests.support.site import refused


async def become(site, cookies, name="Ada"):
    response = await site.http("POST", "/site/player", json={"name": name}, cookies=cookies)
    return await response.json(), response.cookies


async def visit(site, cookies):
    return await (await site.http("GET", "/site/visit", cookies=cookies)).json()


async def test_tabs_that_start_at_once_or_later_all_become_the_same_player(site, redis):
    ticket = (await site.http("GET", "/site/visit")).cookies
    made = await asyncio.gather(*(become(site, ticket, name) for name in "ABCDE"))
    player, cookies = made[0]
    assert [each for each, _ in made] == [player] * 5
    assert {jar["samedeal"].value for _, jar in made} == {cookies["samedeal"].value}
    assert (await become(site, {"samedeal": cookies["samedeal"].value}, "Later"))[0] == player
    assert len(await redis.keys("*:player:*")) == 1


async def test_signing_out_cancels_the_token_and_its_ticket_but_no_other_device(site):
    ticket = (await site.http("GET", "/site/visit")).cookies
    player, cookies = await become(site, ticket)
    here = {"samedeal": cookies["samedeal"].value}
    code = await (await site.http("POST", "/api/v1/me/link-code", cookies=here)).json()
    there = {"samedeal": (await site.api(None, "POST", "/sessions", code))["token"]}

    assert (await site.http("DELETE", "/site/player", cookies=here)).cookies["samedeal"].value == ""
    seen = [await visit(site, jar) for jar in (here, there, {})]
    assert [(each["player"], each["signed_out"]) for each in seen] == [
        (None, True),
        (player, False),
        (None, False),
    ]
    assert (await become(site, ticket))[0]["id"] != player["id"]


async def test_a_private_site_makes_no_player_of_a_stranger(sites):
    site = await sites.start(invite_only=True)
    assert (await become(site, {}))[0]["code"] == "forbidden"


@pytest.mark.parametrize(
    ("headers", "secure"),
    [({"Referer": "https://chat.example/"}, False), ({"X-Forwarded-Proto": "https"}, True)],
)
async def test_an_invitations_cookie_is_secure_by_our_scheme_alone(sites, site, headers, secure):
    code, _ = await site.room("Ada")
    private = await sites.start(invite_only=True)
    cookies = (await private.http("GET", f"/r/{code}", headers=headers)).cookies
    assert bool(cookies["samedeal_invite"]["secure"]) == secure


@pytest.mark.parametrize("stray", [".", ").", ",", "!", "%E3%80%82", "%3E", "%22", "%20"])
async def test_a_link_works_with_the_punctuation_that_a_chat_leaves_on_it(site, stray):
    for path in ("/join/abc", "/r/BCDFGH", "/replay/a+b", "/daily/tripeaks?day=2026-03-10"):
        page = await site.http("GET", URL(site.url + path + stray, encoded=True))
        assert (page.status, page.url.raw_path_qs) == (200, path)


async def test_a_seed_is_called_lost_only_if_that_is_proven(site):
    ada = await site.client()
    seeds = (LOST, WINNABLE["tripeaks"])
    checks = [await site.internal(ada, "/seed", {"game": "tripeaks", "seed": s}) for s in seeds]
    assert checks == [{"lost": True}, {"lost": False}]
    with refused("bad_request"):
        await site.internal(ada, "/seed", {"game": "chess", "seed": "x"})
