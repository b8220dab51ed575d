"""Bringing the site up and taking it down: the port, Redis, the workers and the greeting."""

import asyncio
import contextlib
import socket
import sys
from collections.abc import AsyncIterator, Coroutine
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import segno
import structlog

from samedeal.cli.failure import fail
from samedeal.cli.flags import invitation_path
from samedeal.cli.process.signals import run_until_signalled
from samedeal.cli.serving.daily_backups import keep_backing_up, require_writable
from samedeal.cli.serving.listening import listen, reached_at
from samedeal.cli.serving.workers import Job, serving, worker_processes
from samedeal.play.services import Play
from samedeal.settings import Settings
from samedeal.store.redis.errors import StoreUnavailable, StoreUnusable
from samedeal.store.redis.link import RedisLink
from samedeal.web.edge.address import Address, behind_wsl_nat, origin


@dataclass(frozen=True, slots=True)
class Hosting:
    host: str
    port: int
    lan: bool
    public_url: str | None
    data_dir: Path
    redis_url: str | None
    confirm_replicas: int
    download: bool
    workers: int
    backup_dir: Path | None


def host_site(hosting: Hosting, settings: Settings) -> None:
    """Serves until interrupted. A failure to start ends the process with one line."""
    _allow_many_sockets()
    if hosting.backup_dir:
        require_writable(hosting.backup_dir)
    with listen(hosting.host, hosting.port, lan=hosting.lan) as listener:
        try:
            run_until_signalled(_host(hosting, settings, listener))
        except StoreUnusable as error:
            fail(str(error))


async def _host(hosting: Hosting, settings: Settings, listener: socket.socket) -> None:
    bound, port = listener.getsockname()[:2]
    here, shared = reached_at(bound, lan=hosting.lan)
    wsl_nat = shared is not None and behind_wsl_nat()
    address = Address(hosting.public_url, origin(shared, port) if shared and not wsl_nat else None)

    async with _redis(hosting) as redis_url, contextlib.AsyncExitStack() as stack:
        async with RedisLink(redis_url) as link:
            await link.check()
            entrance = await _entrance(link, settings)
        job = Job(listener, redis_url, settings, address, hosting.confirm_replicas)
        await stack.enter_async_context(
            serving(job) if hosting.workers == 1 else worker_processes(job, hosting.workers)
        )
        _greet(origin(here, port), address, hosting, entrance, wsl_nat=wsl_nat)
        if hosting.backup_dir:
            backups = keep_backing_up(redis_url, hosting.backup_dir, settings.time_zone)
            await stack.enter_async_context(_meanwhile(backups))
        await asyncio.Event().wait()


@contextlib.asynccontextmanager
async def _meanwhile(work: Coroutine[None, None, None]) -> AsyncIterator[None]:
    def report(task: asyncio.Task[None]) -> None:
        if not task.cancelled():
            structlog.get_logger().error("background work ended", exc_info=task.exception())

    task = asyncio.create_task(work)
    task.add_done_callback(report)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


def _allow_many_sockets() -> None:
    """A shell's usual limit on open files, 256 or 1,024, is too few for one office."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, but refuses more than the last of these.
        for wanted in (hard, 1 << 20, 10_240):
            with contextlib.suppress(ValueError, OSError):
                if wanted > soft:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    return


@contextlib.asynccontextmanager
async def _redis(hosting: Hosting) -> AsyncIterator[str]:
    if hosting.redis_url:
        yield hosting.redis_url
        return
    if hosting.confirm_replicas:
        raise StoreUnusable("The private Redis has no replicas to confirm. Pass --redis-url too.")
    if sys.platform == "win32":
        raise StoreUnusable("Redis does not run on Windows. Use Docker, WSL or --redis-url.")
    from samedeal.store.private.download import redis_program
    from samedeal.store.private.erasure import keep_erasing
    from samedeal.store.private.server import private_redis
    from samedeal.store.private.space import wait_for_space

    cache, folder = platformdirs.user_cache_path("samedeal"), hosting.data_dir
    program = await redis_program(cache, folder, download=hosting.download, say=_say)
    await wait_for_space(folder)
    async with private_redis(program, folder) as url, _meanwhile(keep_erasing(url, folder)):
        yield url


async def _entrance(link: RedisLink, settings: Settings) -> str | None:
    """What to add to an address to get in. None if that is a secret, and the output a log."""
    if not settings.invite_only:
        return ""
    with contextlib.suppress(StoreUnavailable):
        if sys.stdout.isatty():
            return invitation_path(await Play(link, settings).admission.invitation())
    return None


def _greet(
    here: str, address: Address, hosting: Hosting, entrance: str | None, *, wsl_nat: bool
) -> None:
    _say(f"SameDeal is ready at {here}{entrance or ''}")
    if entrance is None:
        _say(
            "The site is private. `samedeal admin invitation` prints the link that lets people in."
        )
    if not hosting.redis_url:
        _say(f"Games are kept in {hosting.data_dir}. Ctrl-C stops the server.")
    if hosting.backup_dir:
        _say(f"Daily backups are kept in {hosting.backup_dir}.")
    if shared := address.public or address.lan:
        shared += entrance or ""
        _say(f"Friends {'join' if address.public else 'on this network join'} at {shared}")
        if hosting.lan:
            with contextlib.suppress(UnicodeEncodeError):
                segno.make_qr(shared).terminal(compact=True, border=2)
            sys.stdout.flush()
    elif wsl_nat:
        _say(
            "Phones cannot reach WSL in its NAT mode. Put networkingMode=mirrored under [wsl2] in "
            r"%UserProfile%\.wslconfig, run `wsl --shutdown`, and start again. "
            "docs/hosting.md covers the firewall, and Windows 10."
        )
    elif hosting.lan:
        _say("No address on a local network was found, so other devices cannot join.")
    elif hosting.host == "127.0.0.1":
        _say("Only this computer can join. Add --lan to let in phones on your network.")


def _say(line: str) -> None:
    print(line, flush=True)
