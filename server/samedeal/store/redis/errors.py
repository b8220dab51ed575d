"""The ways in which the store fails. No message holds a password."""


class StoreUnavailable(Exception):
    """Redis did not do as asked. A write may or may not have happened."""


class StoreFault(StoreUnavailable):
    """A key holds the wrong thing, or a script failed on it. Asking again will not help."""


class StoreUnusable(Exception):
    """This Redis cannot serve as the store. The message says why, for whoever hosts."""


def is_passing(error: Exception) -> bool:
    """Whether the same work may succeed if it is simply tried again soon."""
    return isinstance(error, StoreUnavailable) and not isinstance(error, StoreFault)
