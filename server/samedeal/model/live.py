"""News that workers send to each other."""

from typing import NamedTuple

from msgspec import Struct


class RoomChanged(Struct, frozen=True, tag="room"):
    room: str


class Progressed(Struct, frozen=True, tag="progress"):
    room: str
    race_id: str
    player: str
    progress: int
    progress_ms: int | None = None


class Reacted(Struct, frozen=True, tag="reaction"):
    room: str
    player: str
    emote: str


class PlayerChanged(Struct, frozen=True, tag="player"):
    player: str


class Listed(Struct, frozen=True, tag="listed"):
    """At `now_ms`, something was put on a list of events or of races' deadlines."""

    key: str
    due_ms: int
    now_ms: int


class RollCall(Struct, frozen=True, tag="roll_call"):
    """The host asks every worker who is connected to it."""

    id: str


RoomNews = RoomChanged | Progressed | Reacted
News = RoomNews | PlayerChanged | Listed | RollCall


class Pulse(NamedTuple):
    """Enough of a room to tell whether news of it was lost. `progress` is its racers' total."""

    now_ms: int
    version: int
    progress: int
