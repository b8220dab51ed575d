"""The real `samedeal` command, in a process of its own."""

import asyncio
import contextlib
import re
import subprocess
import sys
from dataclasses import dataclass

from tests.support.forked import run_forked
from tests.support.site import Site

SAMEDEAL = (sys.executable, "-m", "samedeal")


def samedeal(*args, **options):
    """With any of `subprocess.run`'s options, it starts from nothing, as it does for a user."""
    if not options:
        return run_forked(args, timeout=60)
    return subprocess.run([*SAMEDEAL, *args], capture_output=True, text=True, timeout=60, **options)


@dataclass
class Served:
    process: asyncio.subprocess.Process
    site: Site

    async def stop(self, signal):
        """The exit code and the rest of the output."""
        self.process.send_signal(signal)
        output, _ = await self.process.communicate()
        return self.process.returncode, output.decode()


async def serve(stack, *flags, command=SAMEDEAL, **options):
    """Starts a server, which lasts until `stack` closes, and waits for it to say where it is."""
    process = await asyncio.create_subprocess_exec(
        *command,
        "serve",
        *map(str, flags),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        **options,
    )

    async def end():
        with contextlib.suppress(ProcessLookupError):
            process.terminate()
        await process.wait()

    stack.push_async_callback(end)
    said = ""
    while not (ready := re.search(r"ready at http://127\.0\.0\.\d:(\d+)", said)):
        line = await process.stdout.readline()
        assert line, said
        said += line.decode()
    return Served(process, Site(int(ready[1]), stack))
