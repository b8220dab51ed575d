"""Every post goes to a mock on loopback."""

import json

import pytest

from samedeal.chat.sending import host_of
from tests.support.clubs import Chat, club_of, go_to, solve_daily
from tests.support.site import eventually, refused, settled


@pytest.fixture
async def chat():
    async with Chat.running() as running:
        yield running


@pytest.fixture
async def hooked(sites, clock, chat):
    """A site, its club's owner and another member, and the webhook's route."""
    site = await sites.start(webhook_hosts=(chat.host,))
    ada, bo = await site.client("Ada"), await site.client("Bo")
    path = f"/webhook/{(await club_of(site, ada, bo))['id']}"
    await site.internal(ada, path, {"url": f" {chat.url}\n", "service": "mattermost"})
    return site, ada, bo, path


async def test_the_days_results_are_posted_once_after_it_closes(sites, clock, chat, hooked):
    site, ada, bo, path = hooked
    await sites.start(webhook_hosts=(chat.host,))
    await solve_daily(clock, {ada: 187, await site.client("Stranger"): 5})
    await bo.daily("tripeaks")
    await go_to(clock, "03-11T00:59")
    assert chat.posts == []
    await go_to(clock, "03-11T01:00")
    await go_to(clock, "03-12T01:01")
    lines = ["The Office", "SameDeal: the daily deals of 2026-03-10", "", "TriPeaks"]
    lines += [" 1.  3:07.0  Ada", " 2.    0/28  Bo"]
    assert chat.posts == [{"text": "\n".join(["```", *lines, "```"])}]
    assert (await site.internal(ada, path))["last_sent"]["day"] == "2026-03-10"


@pytest.mark.parametrize("joining", ["03-11T23:00", "03-12T00:30"])
async def test_a_daily_played_before_joining_is_posted(clock, chat, hooked, joining):
    site, ada, _, _ = hooked
    await go_to(clock, "03-11T13:00")
    cy = await site.client("Cy")
    await solve_daily(clock, {cy: 10})
    [club] = (await site.api(ada, "GET", "/clubs"))["clubs"]
    invite = (await site.api(ada, "GET", f"/clubs/{club['id']}"))["invite"]
    await go_to(clock, joining)
    await site.api(cy, "POST", f"/invites/{invite}")
    await go_to(clock, "03-12T01:01")
    assert ["Cy" in post["text"] for post in chat.posts] == [True]


async def test_it_retries_up_to_a_limit_and_the_owner_sees_why(clock, chat, hooked, capfd):
    site, ada, _, path = hooked
    chat.answers = [500, 429, 503, 502, 500]
    await solve_daily(clock, {ada: 10})
    for tries, instant in enumerate(("01:00", "01:02", "01:08", "01:39", "03:40", "23:00"), 1):
        await go_to(clock, f"03-11T{instant}")
        assert len(chat.posts) == min(tries, 5)
        failure = (await site.internal(ada, path))["last_failure"]
        assert (failure["failure"], failure.get("again", False)) == ("refused", tries < 5)
    assert "s3cret" not in "".join(capfd.readouterr())


@pytest.mark.parametrize(
    ("answer", "failure"), [(307, "redirected"), (404, "refused"), ("cut", "no_answer")]
)
async def test_these_are_not_followed_or_tried_again(clock, chat, hooked, answer, failure):
    site, ada, _, path = hooked
    chat.answers = [answer]
    await solve_daily(clock, {ada: 10})
    await clock.set("2026-03-11T01:00:00+00:00")
    await go_to(clock, "03-11T01:02")
    assert len(chat.posts) == 1
    assert (await site.internal(ada, path))["last_failure"]["failure"] == failure
    assert "again" not in (await site.internal(ada, path))["last_failure"]


async def test_a_chat_that_hangs_delays_no_result(clock, chat, hooked):
    site, ada, bo, path = hooked
    await solve_daily(clock, {ada: 10})
    await settled(clock.redis)
    chat.answering.clear()
    await clock.set("2026-03-11T01:00:01+00:00")

    async def posting():
        return chat.posts

    async def counted():
        return (await site.api(bo, "GET", "/me"))["recent"]

    await eventually(posting)
    await bo.resign((await bo.solo("golf", "any")).table)
    await eventually(counted)
    state = await site.internal(ada, path)
    assert state["last_sent"] is state["last_failure"] is None


async def test_only_the_owner_sets_it_only_to_an_allowed_host_and_never_sees_it_again(
    sites, chat, hooked
):
    site, ada, bo, path = hooked
    for body in (None, {"url": chat.url, "service": "slack"}):
        with refused("forbidden", "not_club_owner"):
            await site.internal(bo, path, body)
    for url in (f"http://me@{chat.host}/x", f"ftp://{chat.host}/x", chat.host, "http://[", ""):
        with refused("bad_request", "bad_webhook"):
            await site.internal(ada, path, {"url": url, "service": "slack"})
    with refused("forbidden", "webhook_host", hosts=chat.host):
        await site.internal(ada, path, {"url": site.url, "service": "slack"})

    state = await site.internal(ada, f"{path}/test", {"now": True})
    assert (len(chat.posts), state["host"], state["last_failure"]) == (1, chat.host, None)
    club = await site.api(ada, "GET", path.replace("webhook", "clubs"))
    assert "s3cret" not in json.dumps([state, club, await site.api(ada, "GET", "/me/export")])

    off = await sites.start()
    with refused("forbidden", "webhooks_off"):
        await off.internal(ada, path, {"url": chat.url, "service": "slack"})
    state = await off.internal(ada, f"{path}/test", {"now": True})
    assert (len(chat.posts), state["last_failure"]["failure"]) == (1, "not_allowed")


async def test_a_chat_that_is_down_is_reported(sites):
    async with Chat.running() as chat:
        site = await sites.start(webhook_hosts=(chat.host,))
    ada = await site.client()
    path = f"/webhook/{(await club_of(site, ada))['id']}"
    await site.internal(ada, path, {"url": chat.url, "service": "discord"})
    state = await site.internal(ada, f"{path}/test", {"now": True})
    assert state["last_failure"]["failure"] == "unreachable"


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("https://Chat.Example:443/hooks/x", "chat.example"),
        ("https://chat.example:8065/x", "chat.example:8065"),
        ("https://chat.example.other.test/x", "chat.example.other.test"),
        ("https://other.test/chat.example", "other.test"),
        ("https://other.test#@chat.example/", "other.test"),
        ("https://chat.example@other.test/", None),
    ],
)
def test_the_host_is_the_one_that_would_be_called(url, host):
    assert host_of(url) == host
