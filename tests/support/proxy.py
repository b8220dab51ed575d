"""A loopback proxy that stands in for a bad network."""

import asyncio
import contextlib


class Proxy:
    """`target` is a (host, port) or the path of a unix socket.

    `delay_s` is added in each direction. While a direction is in `losing` ("up" is towards the
    target), what is sent that way goes only to `vanished`. While `down` is set, connections are
    turned away. While `flowing` is clear, all that is sent is held up, and arrives later.
    With `losing_from`, "down" starts losing at the first appearance of those bytes.
    """

    def __init__(self, target):
        self.target = target
        self._writers = set()
        self.delay_s = 0
        self.losing = set()
        self.losing_from = None
        self.lost = asyncio.Event()
        self.vanished = bytearray()
        self.down = False
        self.flowing = asyncio.Event()
        self.flowing.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        """Drops every connection, and stops losing what is sent on new ones."""
        for writer in self._writers:
            writer.transport.abort()
        self.losing.clear()
        self.losing_from = None
        self.lost.clear()

    async def _serve(self, reader, writer):
        if self.down:
            writer.transport.abort()
            return
        if isinstance(self.target, str):
            far_reader, far_writer = await asyncio.open_unix_connection(self.target)
        else:
            far_reader, far_writer = await asyncio.open_connection(*self.target)
        self._writers |= {writer, far_writer}
        await asyncio.gather(
            self._pump(reader, far_writer, "up"), self._pump(far_reader, writer, "down")
        )
        self._writers -= {writer, far_writer}

    async def _pump(self, reader, writer, direction):
        clock = asyncio.get_running_loop().time
        in_transit = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await in_transit.get()
                await asyncio.sleep(due - clock())
                await self.flowing.wait()
                if not data or writer.is_closing():
                    return
                writer.write(data)

        delivery = asyncio.create_task(deliver())
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                if direction == "down" and self.losing_from and self.losing_from in data:
                    if (
                        before := data.partition(self.losing_from)[0]
                    ) and "down" not in self.losing:
                        in_transit.put_nowait((clock() + self.delay_s, before))
                    self.losing.add("down")
                if direction in self.losing:
                    self.vanished += data
                    self.lost.set()
                else:
                    in_transit.put_nowait((clock() + self.delay_s, data))
        in_transit.put_nowait((clock() + self.delay_s, b""))
        await delivery
        writer.close()
