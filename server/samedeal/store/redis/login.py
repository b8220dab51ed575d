"""Signing in to a Redis, which our connection and redis-py's do alike."""

import ssl
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Login:
    """`credentials` are arguments for AUTH, which are tried in turn."""

    tls: ssl.SSLContext | None
    credentials: tuple[tuple[str, ...], ...] = field(repr=False)
    database: int = 0
    primary_only: bool = False

    async def sign_in(self, ask: Callable[..., Awaitable[object]]) -> str | None:
        """Why a new connection must not be used, if so. `ask` returns Redis's errors."""
        refused = False
        for credentials in self.credentials:
            if not (refused := isinstance(await ask("AUTH", *credentials), Exception)):
                break
        if refused:
            # Redis's own words may quote the command, and so the password.
            return "the user name or password was refused"
        if self.database and isinstance(await ask("SELECT", self.database), Exception):
            return f"cannot use database {self.database}"
        # ROLE would tell as well, but ACLs count it as dangerous.
        if self.primary_only and "role:master" not in str(info := await ask("INFO", "replication")):
            return str(info) if isinstance(info, Exception) else "it is a replica, not the primary"
        return None
