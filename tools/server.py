"""A real server with nothing in it, for screenshots and benchmarks."""

import asyncio
import contextlib
import sys
import tempfile
from collections.abc import AsyncIterator

# An address that reads well, and a countdown that lasts until it has been pictured.
FOR_PICTURES = ("--public-url", "https://cards.example.org", "--countdown-s", "6")


@contextlib.asynccontextmanager
async def scratch_server(*flags: str) -> AsyncIterator[str]:
    """Yields the server's address as soon as it is ready."""
    with tempfile.TemporaryDirectory() as data:
        server = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "samedeal", "serve", "--port", "0", "--data-dir", data, *flags),
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            assert server.stdout
            while b"ready at" not in (line := await server.stdout.readline()):
                if not line:
                    raise SystemExit("The server did not start.")
            yield line.split()[-1].decode()
        finally:
            with contextlib.suppress(ProcessLookupError):
                server.terminate()
            await server.wait()
