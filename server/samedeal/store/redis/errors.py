"""The ways in which the store fails. No message holds a password."""

import re

# Errors that will not go away. All others, such as a full or loading Redis, are temporary.
_FAULT = re.compile(r"WRONGTYPE |ERR user_script|ERR (hash )?value is not an integer")


class StoreUnavailable(Exception):
    """Redis did not do as asked. A write may or may not have happened."""


class StoreFault(StoreUnavailable):
    """A key holds the wrong thing, or a script failed on it. Asking again will not help."""


class StoreFull(StoreUnavailable):
    """Redis is at its `maxmemory`, and takes no write until some is freed."""


class StoreUnusable(Exception):
    """This Redis cannot serve as the store. The message says why, for whoever hosts."""


def failure_from(said: str) -> StoreUnavailable:
    """The error to raise for one of Redis's."""
    if said.startswith("OOM "):
        return StoreFull(said)
    return StoreFault(said) if _FAULT.match(said) else StoreUnavailable(said)


def is_passing(error: Exception) -> bool:
    """Whether the same work may succeed if it is simply tried again soon."""
    return isinstance(error, StoreUnavailable) and not isinstance(error, StoreFault)
