"""Frames that are wrong, too big, too many, or not read."""

import asyncio
import contextlib
import socket

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from samedeal_protocol import requests
from tests.support.deals import WINNABLE, hinted_line
from tests.support.site import play, room_when, start_race
from tests.support.wire import Wire

scalars = st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.text() | st.binary()


@pytest.mark.parametrize(
    "frame",
    [
        b"",
        b"\xc1",
        b"\x91" * 4000,
        b"\x81\xa1t" + b"\x91" * 4000,
        b"\x82\xa1t\xa2\xff\xfe\xa2id\x01",
        msgpack.packb(["ping", 1]),
        msgpack.packb({"t": "ping"}),
        msgpack.packb({"t": "ping", "id": "1"}),
        msgpack.packb({"t": "ping", "id": True}),
        msgpack.packb({"t": "ping", "id": 1}) + b"\x00",
        '{"t": "ping", "id": 1}',
    ],
    ids=lambda frame: repr(frame[:12]),
)
async def test_a_frame_that_cannot_be_read_gets_an_error_without_an_id(site, frame):
    wire = await site.wire()
    await wire.socket.send(frame)
    assert (await wire.event("error"))["code"] == "bad_request"
    assert (await wire.ask("ping"))["t"] == "pong"


async def test_a_bad_request_is_answered_under_its_id_and_unknown_fields_are_ignored(site):
    wire = await site.wire()
    assert "no request of type" in (await wire.ask("teleport"))["message"]
    assert (await wire.ask(7))["code"] == "bad_request"
    assert "`game`" in (await wire.ask("solo"))["message"]
    assert (await wire.ask("solo", game="tripeaks", from_the_future=[1]))["t"] == "table"


@given(
    kind=st.sampled_from(
        [kind.__struct_config__.tag for kind in requests.Request.__subclasses__()]
    ),
    fields=st.fixed_dictionaries(
        dict.fromkeys(("room", "table", "game", "name", "move", "player"), st.text(max_size=30)),
        optional=dict.fromkeys(("seq", "race", "seed", "key", "limit_s"), scalars),
    ),
)
async def test_no_field_values_cause_an_internal_error(site, kind, fields):
    wire = await site.wire()
    assert (await wire.ask(kind, **fields)).get("code") != "internal"


async def test_a_frame_of_the_limit_is_read_and_one_byte_more_closes_the_socket(site):
    def padded(size):
        fields = {"t": "ping", "id": 1, "pad": "x" * 300}
        return msgpack.packb(fields | {"pad": "x" * (300 + size - len(msgpack.packb(fields)))})

    wire = await site.wire()
    await wire.socket.send(padded(4096))
    await wire.next(t="pong")
    await wire.socket.send(padded(4097))
    with pytest.raises(ConnectionClosed) as closed:
        await wire.next(t="pong")
    assert closed.value.rcvd.code == 1009


async def test_nothing_works_before_a_good_hello(site):
    wire, token = await site.wire(hello=False), await site.token()
    assert (await wire.ask("solo", game="tripeaks"))["code"] == "unauthorized"
    for wrong in (None, "", token[:-1], token.partition(".")[0], token + "é"):
        assert (await wire.ask("hello", token=wrong))["code"] == "unauthorized"
    assert (await wire.ask("hello", token=token))["player"]["name"] == "Ada"
    assert (await wire.ask("hello", token=token))["code"] == "bad_request"


async def test_a_cookie_signs_in_from_our_own_page_only(site):
    cookie = {"Cookie": f"samedeal={await site.token()}"}
    wire = await Wire.connect(site.url, origin=site.url, additional_headers=cookie)
    assert (await wire.ask("hello"))["t"] == "welcome"
    wire.cut()
    with pytest.raises(InvalidStatus, match="403"):
        await Wire.connect(site.url, origin="https://other.example", additional_headers=cookie)


async def test_the_subprotocol_is_required(site):
    with pytest.raises(InvalidStatus, match="400"):
        await connect(f"ws://127.0.0.1:{site.port}/ws", proxy=None)


async def test_taps_past_the_burst_are_refused_and_name_the_limit(sites):
    wire = await (await sites.start(rate_limits=True, taps_per_second=1, tap_burst=5)).wire()
    table = (await wire.ask("solo", game="klondike-1"))["table"]
    ids = [await wire.send("tap", table=table, seq=seq, move="draw") for seq in range(1, 60)]
    replies = [await wire.next(id=request_id) for request_id in ids]
    played = [reply for reply in replies if reply["t"] == "diff"]
    assert played == replies[: len(played)]
    assert len(played) >= 5
    assert replies[len(played)]["code"] == "rate_limited"
    assert (replies[len(played)]["reason"], replies[len(played)]["params"]) == (
        "too_fast.taps",
        {"limit": 1},
    )
    assert (await wire.ask("table.open", table=table))["seq"] == len(played)


async def test_a_client_that_stops_reading_is_cut_off_and_the_race_goes_on(site):
    code, ada = await site.room("Ada", seed=WINNABLE["tripeaks"])
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", site.port))
    stalled = await Wire.connect(site.url, sock=narrow)
    await stalled.hello(await site.token("Bo"))
    await stalled.ask("room.join", room=code)
    [a] = await start_race(code, ada)
    await room_when(ada, code, lambda room: room.members[1].online)
    stalled.socket.transport.pause_reading()

    async def pile_up_replies():
        with contextlib.suppress(ConnectionClosed):
            for _ in range(2000):
                for _ in range(100):
                    await stalled.send("x" * 40)
                await asyncio.sleep(0)

    flood = asyncio.create_task(pile_up_replies())
    assert (await play(ada, a, hinted_line("tripeaks"))).status == "won"
    await room_when(ada, code, lambda room: not room.members[1].online)
    flood.cancel()
    stalled.cut()


@pytest.mark.parametrize(
    "spoiled", [b"Upgrade", b"Connection", b"Sec-WebSocket-Version", b"Sec-WebSocket-Key"]
)
async def test_a_handshake_header_that_is_not_text_is_a_bad_request(site, spoiled):
    headers = {
        b"Host": b"127.0.0.1",
        b"Upgrade": b"websocket",
        b"Connection": b"Upgrade",
        b"Sec-WebSocket-Version": b"13",
        b"Sec-WebSocket-Key": b"A" * 22 + b"==",
        b"Sec-WebSocket-Protocol": b"samedeal.v1",
    } | {spoiled: b"\xff"}
    reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
    with contextlib.closing(writer):
        lines = [b"GET /ws HTTP/1.1", *map(b": ".join, headers.items()), b"", b""]
        writer.write(b"\r\n".join(lines))
        assert (await reader.readline()).split()[1] == b"400"
