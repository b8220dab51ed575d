"""An ended table in about a fifth of the room: one value in place of its fields and its log.

This is a stored format. The order of `_SPEC`, of `_PARTS` and of `PackedTable`'s fields never
changes, and a new one goes last.
"""

import functools
import itertools
import operator
import re
import struct
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import msgspec

from samedeal.engine.games import GAMES
from samedeal.model.tables import Entry, Summary, TableSpec, Trail
from samedeal.store.redis.errors import StoreFault

# A spec's stored names. Its table's id is in the key, and its deck follows from its seed.
_SPEC = (
    *("game", "seed", "typed", "kind", "player", "difficulty", "hint_cost_ms", "day", "ends_ms"),
    *("race", "ghost", "challenge", "spoils", "second_hand", "deck"),
)
# Moves are ASCII, which leaves the higher bytes to stand for their usual parts.
_PARTS = (
    *(f"\n{rank}{suit}" for rank in "A23456789TJQK" for suit in "CDHS"),
    *(f"{pile}{number}" for pile in ("@t", ">t", ">f", ">c") for number in range(10, 0, -1)),
    *("\ndraw", "\nundo", "\nredo"),
)
_PART = re.compile("|".join(_PARTS))
_BYTE_OF = {part: chr(byte) for byte, part in enumerate(_PARTS, 128)}
_PART_OF = dict(enumerate(_PARTS, 128))
_LINE_STARTS = bytes(ord(_PART_OF.get(byte, chr(byte))[0]) for byte in range(256))
_LONGEST_LINE = 64
# Rises refer only to so many moves, so that a long game's trail is as quick to read.
_MOVES_IN_RISES = 500
_HEX = re.compile(r"(?:[0-9a-f]{2})+")
_NUMBER_BYTES = 8


class PackedTable(msgspec.Struct, frozen=True, array_like=True):
    """Only what is asked for is inflated, so a summary costs the same however long the game.

    Attributes:
        gaps: The time from each move to the next.
        rises: For each rise of progress, which move it was, what hints added, and how far it got.
    """

    spec: list[Any]
    status: str
    seq: int
    digest: bytes
    starts_ms: int
    lasted_ms: int | None
    time_ms: int | None
    paused_ms: int
    progress: int
    progress_ms: int | None
    hints: int
    undos: int
    moves: bytes
    gaps: bytes
    rises: bytes

    @classmethod
    def of(cls, game: Summary, digest: str, log: list[Entry], trail: Trail) -> Self:
        """Raises `StoreFault` rather than give what would not unpack to the same."""
        packed = cls._unchecked(game, digest, log, trail)
        if (packed.summary(game.spec.table), packed.log(), packed.trail()) != (game, log, trail):
            raise StoreFault(f"packing would change table {game.spec.table}")
        return packed

    @classmethod
    def _unchecked(cls, game: Summary, digest: str, log: Sequence[Entry], trail: Trail) -> Self:
        spec = msgspec.to_builtins(game.spec)
        if game.spec.deck == _deck(game.spec.game, game.spec.seed):
            del spec["deck"]
        times = [entry.at_ms for entry in log]
        moves = "".join(
            f"\n{e.sent}" if e.sent == e.resolved else f"\n{e.sent} {e.resolved}" for e in log
        )
        return cls(
            spec=[_unhexed(spec.get(name)) for name in _SPEC],
            status=game.status,
            seq=len(log),
            digest=bytes.fromhex(digest),
            starts_ms=game.starts_ms,
            lasted_ms=None if game.ended_ms is None else game.ended_ms - game.starts_ms,
            time_ms=game.time_ms,
            paused_ms=game.paused_ms,
            progress=game.progress,
            progress_ms=game.progress_ms,
            hints=game.hints,
            undos=game.undos,
            moves=deflated(_PART.sub(lambda part: _BYTE_OF[part[0]], moves).encode("latin-1")),
            gaps=_packed_runs(times),
            rises=_packed_rises(trail, times, game.spec.hint_cost_ms),
        )

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> Self | None:
        """From a table's hash. None unless that is packed."""
        packed = packed_in(fields)
        return msgspec.msgpack.decode(packed, type=cls) if packed else None

    def stored(self) -> bytes:
        return msgspec.msgpack.encode(self)

    def summary(self, table_id: str, *, void: bool = False) -> Summary:
        values = zip(_SPEC, map(_hexed, self.spec), strict=False)
        spec = {name: value for name, value in values if value is not None}
        spec = {"table": table_id, "deck": _deck(spec["game"], spec["seed"])} | spec
        return Summary(
            spec=msgspec.convert(spec, TableSpec),
            status=self.status,
            progress=self.progress,
            hints=self.hints,
            undos=self.undos,
            progress_ms=self.progress_ms,
            time_ms=self.time_ms,
            ended_ms=None if self.lasted_ms is None else self.starts_ms + self.lasted_ms,
            void=void,
            starts_ms=self.starts_ms,
            paused_ms=self.paused_ms,
            seq=self.seq,
        )

    def log(self, since: int = 0) -> list[Entry]:
        if since >= self.seq:
            return []
        [times] = _runs(self.gaps, 1)
        _, *lines = inflated(self.moves).decode("latin-1").translate(_PART_OF).split("\n")
        wanted = zip(times[since:], map(str.split, lines[since:]), strict=True)
        return [Entry(at_ms, words[0], words[-1]) for at_ms, words in wanted]

    def sent(self, seq: int) -> str | None:
        """One move as it was sent, without spelling out the others."""
        if not 1 <= seq <= self.seq:
            return None
        moves = inflated(self.moves)
        start = len(moves) - len(moves.translate(_LINE_STARTS).split(b"\n", seq)[-1]) - 1
        return moves[start : start + _LONGEST_LINE].decode("latin-1").translate(_PART_OF).split()[0]

    def trail(self) -> Trail:
        [times] = _runs(self.gaps, 1, _MOVES_IN_RISES)
        rises = zip(*_runs(self.rises, 3), strict=True)
        return tuple((times[move] + added_ms, progress) for move, added_ms, progress in rises)


def packed_in(fields: Mapping[str, str]) -> bytes:
    """The pieces that _packed.lua has put in a hash, joined. Empty if there are none."""
    pieces = itertools.takewhile(bool, (fields.get(str(n), "") for n in itertools.count()))
    # Replies are decoded as UTF-8, with an escape for each byte that is not.
    return "".join(pieces).encode(errors="surrogateescape")


def deflated(data: bytes, usual: bytes = b"") -> bytes:
    """`usual` is text that the data is likely to repeat."""
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=usual)
    return packer.compress(data) + packer.flush()


def inflated(data: bytes, usual: bytes = b"") -> bytes:
    return zlib.decompressobj(wbits=-zlib.MAX_WBITS, zdict=usual).decompress(data)


@functools.lru_cache(maxsize=256)
def _deck(game: str, seed: str) -> tuple[str, ...]:
    return GAMES[game].shuffled(seed)


def _packed_rises(trail: Trail, times: Sequence[int], hint_cost_ms: int) -> bytes:
    """A rise comes at a move's time plus so many hints. The wrong move would only cost bytes."""

    def less_hints(at_ms: int) -> int:
        return at_ms % hint_cost_ms if hint_cost_ms else at_ms

    move_at = {less_hints(at_ms): move for move, at_ms in enumerate(times[:_MOVES_IN_RISES])}
    moves = [move_at.get(less_hints(at_ms), 0) for at_ms, _ in trail]
    added_ms = [at_ms - times[move] for (at_ms, _), move in zip(trail, moves, strict=True)]
    return _packed_runs(moves, added_ms, [progress for _, progress in trail])


def _packed_runs(*runs: Sequence[int]) -> bytes:
    """Rising runs of one length, as their steps.

    All the steps' lowest bytes come first, then all the next, and so on, which leaves long
    stretches of zeros. The lowest are unlike the rest, so they get a deflate block of their own.
    """
    steps = [step for run in runs for step in map(operator.sub, run, (0, *run))]
    flat = struct.pack(f"<{len(steps)}q", *steps)
    lowest, *higher = (flat[byte::_NUMBER_BYTES] for byte in range(_NUMBER_BYTES))
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    first = packer.compress(lowest) + packer.flush(zlib.Z_BLOCK)
    return first + packer.compress(b"".join(higher)) + packer.flush()


def _runs(packed: bytes, count: int, most: int | None = None) -> Iterable[list[int]]:
    """With `most`, only so many numbers are read."""
    planes = inflated(packed)
    total = len(planes) // _NUMBER_BYTES
    wanted = min(total, most or total)
    flat = bytearray(wanted * _NUMBER_BYTES)
    for byte in range(_NUMBER_BYTES):
        flat[byte::_NUMBER_BYTES] = planes[byte * total : byte * total + wanted]
    steps, length = struct.unpack(f"<{wanted}q", flat), wanted // count
    return [list(itertools.accumulate(steps[n * length : (n + 1) * length])) for n in range(count)]


def _unhexed(value: Any) -> Any:
    """Ids and secret seeds are hexadecimal, and take half the room as bytes."""
    if isinstance(value, dict):
        return {name: _unhexed(each) for name, each in value.items()}
    return bytes.fromhex(value) if isinstance(value, str) and _HEX.fullmatch(value) else value


def _hexed(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _hexed(each) for name, each in value.items()}
    return value.hex() if isinstance(value, bytes) else value
