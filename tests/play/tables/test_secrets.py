"""While a race is open, nobody gets a card that they have not turned, nor the seed."""

import random

import pytest

from samedeal.engine.cards import ORDERED_DECK
from samedeal.engine.games import GAMES
from samedeal_protocol import requests
from tests.support.deals import QUICK_GAMES, dealt, seen_faces
from tests.support.leaks import cards_named, texts
from tests.support.site import refused, start_race


@pytest.mark.parametrize(
    ("game", "typed_seed"),
    [*((game, "our secret") for game in GAMES), *((game, None) for game in QUICK_GAMES)],
)
async def test_no_message_holds_an_unseen_card_or_the_seed(site, game, typed_seed):
    chance = random.Random(game)
    ada, bo = await site.wire("Ada"), await site.wire("Bo")
    code = (await ada.ask("room.create", game=game, seed=typed_seed))["room"]
    await bo.ask("room.join", room=code)
    await ada.ask("room.start", room=code)
    state, _ = await ada.event("table"), await bo.event("table")
    table, line, heard = state["table"], [], []
    for seq in range(1, 31):
        await ada.ask("hint", table=table)
        await ada.ask("tap", table=table, seq=seq, move=chance.choice(ORDERED_DECK) + ">t9")
        line.append(chance.choice([move for move in state["moves"] if move != "restart"]))
        heard.append(list(ada.received))
        state = await ada.ask("tap", table=table, seq=seq, move=line[-1])

    back = await site.wire(token=ada.token)
    await back.ask("room.join", room=code)
    await back.event("table")
    await back.ask("room.chart", room=code)
    await ada.ask("room.end", room=code, race=1)
    await ada.event("table", status="timed_out")
    await bo.event("table", status="timed_out")

    seed = (await (await site.http("GET", f"/api/v1/tables/{table}/record")).json())["seed"]
    replayed, deck = dealt(game, seed), GAMES[game].shuffled(seed)
    assert cards_named(bo.received) == seen_faces(replayed, deck)
    for move, so_far in zip(line, heard, strict=True):
        assert cards_named(so_far) == seen_faces(replayed, deck)
        replayed = replayed.play(move)
    assert cards_named(ada.received + back.received) == seen_faces(replayed, deck)
    assert seed not in " ".join(texts(ada.received + bo.received + back.received))


async def test_a_record_waits_for_its_table_and_for_the_callers_own_attempt(site):
    code, ada, bo, cy = await site.room("Ada", "Bo", "Cy")
    a, b, c = await start_race(code, ada, bo, cy)
    latecomer = await site.client("Di")
    await latecomer.join(code)

    async def status(table, client=None):
        headers = {"Authorization": f"Bearer {client.token}"} if client else {}
        return (await site.http("GET", f"/api/v1/tables/{table}/record", headers=headers)).status

    assert await status(a, ada) == 403
    await ada.resign(a)
    assert [await status(a, who) for who in (ada, bo, latecomer, None)] == [200, 403, 403, 403]
    assert await status(b, ada) == 403
    await bo.resign(b)
    assert [await status(a, bo), await status(b, cy)] == [200, 403]
    await cy.resign(c)
    assert [await status(a), await status(c, latecomer)] == [200, 200]


async def test_only_a_racer_who_is_done_may_watch_a_rival(site):
    code, ada, bo = await site.room("Ada", "Bo")
    a, b = await start_race(code, ada, bo)
    latecomer = await site.client("Di")
    await latecomer.join(code)
    for client in (ada, latecomer):
        with refused("forbidden"):
            await client.request(requests.TablePeek(b))

    await ada.resign(a)
    rivals = await bo.tap(b, "draw")
    seen = await ada.request(requests.TablePeek(b))
    assert (seen.piles, seen.moves) == (rivals.piles, ())
    with refused("forbidden"):
        await ada.request(requests.TablePeek((await bo.solo("tripeaks")).table))


async def test_a_token_is_stored_only_as_a_hash(site, redis):
    secret = (await site.token()).partition(".")[2]
    [key] = await redis.keys("*:player:*")
    assert secret not in key + str(await redis.hgetall(key))
