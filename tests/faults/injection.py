"""The faults. Each says whether it was seen to take effect, and is tried again if not."""

import asyncio
import contextlib
import socket
from collections import deque

from websockets.exceptions import ConnectionClosed

from samedeal.store import keys
from tests.faults.stores import PATIENCE_S, until
from tests.support.wire import Wire

_FREEZE_S = 0.05
_LAG_S = 0.3
_CHANCE_S = 2


class Saboteur:
    def __init__(self, store, servers, crowd, journal, dice):
        self._store = store
        self._servers = deque(servers)
        self._crowd = crowd
        self._journal = journal
        self._dice = dice

    async def cause(self, kind):
        attempt = getattr(self, "_" + kind.replace(" ", "_"))
        async with asyncio.timeout(2 * PATIENCE_S):
            took_effect = False
            while not took_effect:
                await self._taps(10)
                took_effect = await attempt()
                await self._store.heal()

    async def _worker_killed(self):
        """The one that has run longest. Seen when a player has had to connect again."""
        for server in list(self._servers)[:2]:
            await server.up()
        before = self._connections()
        await self._servers[0].crash()
        self._servers.rotate(-1)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_CHANCE_S):
                while self._connections() == before:
                    await asyncio.sleep(0.01)
        return self._connections() > before

    async def _redis_restarted(self):
        """Seen when the node has a new identity."""
        node = await self._any_primary()
        before = (await node.client.info("server"))["run_id"]
        await node.restart()
        return (await node.client.info("server"))["run_id"] != before

    async def _failover(self):
        """The replica is first left behind, so that the primary dies with writes of its own."""
        key = self._any_key()
        old = await self._store.primary(key)
        await old.ask("ACL", "SETUSER", "default", "-psync", "-sync")
        await old.ask("CLIENT", "KILL", "TYPE", "replica")
        enough = self._journal.taps + 30

        async def ahead():
            waits = (await old.client.info("clients"))["blocked_clients"]
            return waits or self._journal.taps >= enough

        await asyncio.sleep(_LAG_S)
        await until(ahead)
        await old.kill()

        async def replaced():
            return await self._store.primary(key) is not old

        await until(replaced)
        await old.start()
        return True

    async def _reply_dropped(self):
        """Seen when a connection is killed with a script's reply waiting in its buffer.

        Scripts gather while writes are paused, and the kill queues behind them. Redis then runs
        them all in one turn, before it writes any reply.
        """
        node = await self._any_primary()
        victims = await _workers_on(node, "normal")
        reader, writer = await asyncio.open_connection(*node.address)
        with contextlib.closing(writer):
            await node.ask("CLIENT", "PAUSE", _CHANCE_S * 1000, "WRITE")
            try:
                await asyncio.sleep(_FREEZE_S)
                clients = await node.client.client_list("normal")
                held = [c["id"] for c in clients if c["cmd"] == "evalsha" and "b" in c["flags"]]
                if not held:
                    return False
                kills = "".join(f"CLIENT KILL ID {victim}\r\n" for victim in victims)
                listing = f"CLIENT LIST ID {' '.join(held)}\r\n"
                # The pause holds up a PUBLISH, and so whatever follows it.
                writer.write(f"PING\r\nPUBLISH faults 1\r\n{listing}{kills}QUIT\r\n".encode())
                await reader.readline()
            finally:
                await node.ask("CLIENT", "UNPAUSE")
            listed = (await reader.read()).decode().splitlines()
        return any(" obl=" in line and " obl=0 oll=0 " not in line for line in listed)

    async def _pubsub_cut(self):
        """Seen when news goes out while no worker listens."""
        node = await self._store.primary(keys.NEWS)
        victims = await _workers_on(node, "pubsub")
        async with node.client.pubsub(ignore_subscribe_messages=True) as ear:
            for victim in victims:
                await node.ask("CLIENT", "KILL", "ID", victim)
            await ear.subscribe(keys.NEWS)
            await ear.get_message(timeout=_CHANCE_S)
            news = await ear.get_message(timeout=_CHANCE_S)
            return victims and news and (await node.ask("PUBSUB", "NUMSUB", keys.NEWS))[1] == 1

    async def _scripts_flushed(self):
        """Seen when Redis has had to answer that it does not know a script."""
        node = await self._any_primary()

        async def refusals():
            errors = await node.client.info("errorstats")
            return errors.get("errorstat_NOSCRIPT", {"count": 0})["count"]

        before = await refusals()
        await node.ask("SCRIPT", "FLUSH")
        await self._taps(10)
        return await refusals() > before

    async def _socket_dropped(self):
        """Seen when a line has swallowed something, and is cut with a tap unanswered.

        The watchers' lines go the same way.
        """
        direction = self._dice.choice(("up", "down"))
        devices = [device for device in self._crowd.devices if device.unanswered_taps]
        devices += self._crowd.screens
        for device in devices:
            device.line.losing.add(direction)
        await asyncio.sleep(2 * _FREEZE_S)
        hit = [each for each in devices if each.line.lost.is_set() and each.unanswered_taps]
        for device in devices:
            device.line.cut()
        return hit

    async def _reader_stalled(self):
        """A racer's further socket asks on without reading. Seen when the worker cuts it off."""
        seated = [(device, code) for device in self._crowd.devices for code in device.rooms]
        if not seated:
            return False
        (device, code), server = self._dice.choice(seated), self._servers[0]
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1024)
        narrow.connect(("127.0.0.1", server.port))
        wire = await Wire.connect(f"http://127.0.0.1:{server.port}", sock=narrow)
        try:
            if (await wire.ask("hello", token=device.token))["t"] != "welcome":
                return False
            await wire.ask("room.resume", room=code)
            wire.socket.transport.pause_reading()
            with contextlib.suppress(ConnectionClosed):
                while True:
                    for _ in range(200):
                        await wire.send("x" * 40)
                    await asyncio.sleep(0.005)
            return True
        finally:
            wire.cut()

    async def _taps(self, count):
        await self._journal.reaches(self._journal.taps + count)

    def _connections(self):
        return sum(device.line.connections for device in self._crowd.devices)

    def _any_key(self):
        return keys.pending(self._dice.choice(keys.TAGS))

    async def _any_primary(self):
        return await self._store.primary(self._any_key())


async def _workers_on(node, kind):
    """Their connections' ids. A Sentinel names its own, and the suite's name their library."""
    clients = await node.client.client_list(kind)
    return [each["id"] for each in clients if not each["name"] and not each.get("lib-name")]
