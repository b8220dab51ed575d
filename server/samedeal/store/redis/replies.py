"""Between Redis's plain replies and typed values."""

import re
from collections.abc import Mapping, Sequence

import msgspec


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def paired(flat: Sequence[str]) -> dict[str, str]:
    """A hash, or a sorted set with its scores."""
    return dict(zip(flat[::2], flat[1::2], strict=True))


def under(prefix: str, fields: Mapping[str, str]) -> dict[str, str]:
    """The fields whose names begin with `prefix`, without it."""
    return {
        name.removeprefix(prefix): value
        for name, value in fields.items()
        if name.startswith(prefix)
    }


def as_row(value: msgspec.Struct) -> str:
    """As a JSON array without its last nulls. Redis stores values of up to 64 bytes compactly."""
    return re.sub(r"(,null)+\]$", "]", as_json(value))
