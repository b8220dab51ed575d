"""A challenge, as stored."""

from dataclasses import dataclass

from samedeal.model.tables import TableSpec


@dataclass(frozen=True, slots=True)
class StoredChallenge:
    """`spec` is at the table of the one who set it. `own_table` is the reader's, if any."""

    id: str
    spec: TableSpec
    own_table: str | None
