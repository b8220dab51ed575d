"""The rest of the internet, which no page may ask for anything."""

import asyncio
import contextlib


@contextlib.asynccontextmanager
async def outside(hosts, note):
    """Gives a browser context's `proxy` option, for all but these hosts. It forwards nothing.

    `note` is called with the first line of each request. Listening to Playwright's own events
    instead would cost several messages for each of the hundred files of a page.
    """

    async def refuse(reader, writer):
        with contextlib.suppress(ConnectionError):
            if line := await reader.readline():
                note(line.decode(errors="replace").strip())
        writer.close()

    server = await asyncio.start_server(refuse, "127.0.0.1", 0)
    with contextlib.closing(server):
        yield {
            "server": f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}",
            # Without the first, Chromium would go straight to any name for this machine.
            "bypass": ",".join(["<-loopback>", *hosts]),
        }
