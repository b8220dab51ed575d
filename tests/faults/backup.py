"""A backup taken during play, and the site that is later restored from it."""

from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from tests.faults.register import Register
from tests.faults.servers import Server, command
from tests.faults.stores import Store


@dataclass(frozen=True)
class Backup:
    """With what the journal had when it began, all of which it must hold."""

    file: Path
    register: Register
    acknowledged: dict
    challenges: dict
    days: list

    @classmethod
    async def take(cls, store, journal, file, package):
        async with journal.changing:
            backup = cls(
                file,
                journal.register.as_it_stands(),
                {table: list(taps) for table, taps in journal.acknowledged.items()},
                dict(journal.challenges),
                [*journal.days, journal.days[-1] + timedelta(days=1)],
            )
            # A fault that has just passed can still make it fail, as its manual says.
            while (failure := await command(store, package, "backup", file)) is not None:
                assert "can be run again" in failure, failure
        return backup

    async def restore(self, stack, valkey, package):
        """A new Redis and its one server at the next noon, when all that was open has run out."""
        noon = f"{self.days[-1]}T12:00:00+00:00"
        store = await Store.start(stack, "single", valkey, self.file.with_name("restored"), noon)
        failure = await command(store, package, "restore", self.file)
        assert failure is None, failure
        server = Server(stack, store, package)
        await server.start()
        return store, server
