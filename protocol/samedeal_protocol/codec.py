"""Frames: one msgpack map each, whose ``t`` names its type."""

import functools
import operator
from typing import Any, TypeVar

import msgspec

from samedeal_protocol.messages import Message
from samedeal_protocol.requests import Request

SUBPROTOCOL = "samedeal.v1"

_T = TypeVar("_T")


class BadFrame(ValueError):
    """A frame is not a valid message. `id` is set if that much could be read."""

    def __init__(self, reason: str, request_id: int | None = None) -> None:
        super().__init__(reason)
        self.id = request_id


class _Envelope(msgspec.Struct):
    t: Any = None
    id: Any = None


def _decoders(base: type[_T]) -> dict[object, msgspec.msgpack.Decoder[_T]]:
    kinds: list[Any] = base.__subclasses__()
    return {kind.__struct_config__.tag: msgspec.msgpack.Decoder(kind) for kind in kinds}


_ENVELOPE = msgspec.msgpack.Decoder(_Envelope)
_REQUESTS = _decoders(Request)
_ANY_REQUEST: msgspec.msgpack.Decoder[Request] = msgspec.msgpack.Decoder(
    functools.reduce(operator.or_, Request.__subclasses__())
)
_MESSAGES = _decoders(Message)


def encode(message: Request | Message) -> bytes:
    return msgspec.msgpack.encode(message)


def decode_request(frame: bytes) -> Request:
    """Raises `BadFrame` unless the frame is a valid request. Unknown fields are ignored."""
    try:
        # One pass serves for nearly every frame. An id of 0 may be a missing one.
        if (request := _ANY_REQUEST.decode(frame)).id:
            return request
    except (ValueError, RecursionError):
        pass
    kind, request_id = _open(frame)
    if request_id is None:
        raise BadFrame("A request needs an integer `id`.")
    if kind not in _REQUESTS:
        raise BadFrame(f"There is no request of type {kind[:40]!r}.", request_id)
    return _decode(_REQUESTS[kind], frame, request_id)


def decode_message(frame: bytes) -> Message | None:
    """A reply or event, or None if it is of a type from a later version.

    Raises:
        BadFrame: The frame is malformed.
    """
    kind, request_id = _open(frame)
    return _decode(_MESSAGES[kind], frame, request_id) if kind in _MESSAGES else None


def _open(frame: bytes) -> tuple[str, int | None]:
    try:
        envelope = _ENVELOPE.decode(frame)
    except (ValueError, TypeError, RecursionError, OverflowError) as error:
        raise BadFrame("A frame must be one msgpack map with text keys.") from error
    request_id = envelope.id if type(envelope.id) is int else None
    if not isinstance(envelope.t, str):
        raise BadFrame("A frame needs its type as text in `t`.", request_id)
    return envelope.t, request_id


def _decode(decoder: msgspec.msgpack.Decoder[_T], frame: bytes, request_id: int | None) -> _T:
    try:
        return decoder.decode(frame)
    except (ValueError, RecursionError) as error:
        raise BadFrame(f"{str(error)[:200]}.", request_id) from error
