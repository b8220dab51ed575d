"""What a client may ask. docs/protocol.md says what each request does and what answers it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Pace = Literal["relaxed", "sprint"]
Difficulty = Literal["easy", "medium", "hard"]
BotLevel = Literal["novice", "regular", "expert"]
Emote = Literal["wave", "clap", "wow", "laugh", "oops", "gg"]
Emblem = Literal[
    "star", "moon", "sun", "bolt", "drop", "leaf", "flower", "peak", "fish", "cat", "bird", "rocket"
]
Colour = Annotated[int, Meta(ge=0, le=9)]
LimitSeconds = Annotated[int, Meta(ge=1, le=86_400)]


class Request(Struct, frozen=True, kw_only=True, tag_field="t"):
    """`Client.request` sets the `id`."""

    id: int = 0


class Hello(Request, frozen=True, tag="hello"):
    token: str | None = None


class Ping(Request, frozen=True, tag="ping"):
    pass


class Rename(Request, frozen=True, tag="player.rename"):
    name: str


class ChooseLook(Request, frozen=True, tag="player.look"):
    colour: Colour | None = None
    emblem: Emblem | None = None


class Quick(Request, frozen=True, tag="quick"):
    game: str
    key: str | None = None


class RoomCreate(Request, frozen=True, tag="room.create"):
    game: str
    seed: str | None = None
    limit_s: LimitSeconds | None = None
    key: str | None = None
    pace: Pace = "relaxed"
    difficulty: Difficulty = "easy"


class RoomJoin(Request, frozen=True, tag="room.join"):
    room: str


class RoomResume(Request, frozen=True, tag="room.resume"):
    room: str


class RoomWatch(Request, frozen=True, tag="room.watch"):
    room: str


class RoomStart(Request, frozen=True, tag="room.start"):
    room: str
    race: int | None = None


class RoomEnd(Request, frozen=True, tag="room.end"):
    room: str
    race: int


class RoomConfigure(Request, frozen=True, tag="room.configure"):
    room: str
    game: str
    seed: str | None = None
    limit_s: LimitSeconds | None = None
    pace: Pace = "relaxed"
    difficulty: Difficulty = "easy"


class RoomReady(Request, frozen=True, tag="room.ready"):
    room: str
    ready: bool = True


class RoomLock(Request, frozen=True, tag="room.lock"):
    room: str
    locked: bool = True


class RoomKick(Request, frozen=True, tag="room.kick"):
    room: str
    player: str


class RoomListRemoved(Request, frozen=True, tag="room.list_removed"):
    room: str


class RoomLetBack(Request, frozen=True, tag="room.let_back"):
    room: str
    player: str


class RoomHandOver(Request, frozen=True, tag="room.hand_over"):
    room: str
    player: str


class RoomSitOut(Request, frozen=True, tag="room.sit_out"):
    room: str
    out: bool = True


class RoomHeadStart(Request, frozen=True, tag="room.head_start"):
    room: str
    player: str
    seconds: int


class RoomEvenOut(Request, frozen=True, tag="room.even_out"):
    room: str


class RoomSeries(Request, frozen=True, tag="room.series"):
    room: str
    races: int
    games: tuple[str, ...] | None = None
    key: str | None = None


class RoomEndSeries(Request, frozen=True, tag="room.end_series"):
    room: str
    series: str


class RoomAddBot(Request, frozen=True, tag="room.add_bot"):
    room: str
    level: BotLevel = "regular"
    key: str | None = None


class RoomLeave(Request, frozen=True, tag="room.leave"):
    room: str


class RoomUnwatch(Request, frozen=True, tag="room.unwatch"):
    room: str


class RoomReact(Request, frozen=True, tag="room.react"):
    room: str
    emote: Emote


class RoomChart(Request, frozen=True, tag="room.chart"):
    room: str


class Solo(Request, frozen=True, tag="solo"):
    game: str
    seed: str | None = None
    key: str | None = None
    difficulty: Difficulty | Literal["any"] = "easy"


class Daily(Request, frozen=True, tag="daily"):
    game: str
    day: str | None = None


class DailyPractice(Request, frozen=True, tag="daily.practice"):
    game: str
    day: str
    key: str | None = None


class ChallengePlay(Request, frozen=True, tag="challenge.play"):
    challenge: str


class TableOpen(Request, frozen=True, tag="table.open"):
    table: str


class TablePause(Request, frozen=True, tag="table.pause"):
    table: str
    paused: bool = True


class TableClose(Request, frozen=True, tag="table.close"):
    table: str


class TableContinue(Request, frozen=True, tag="table.continue"):
    table: str


class TableRetry(Request, frozen=True, tag="table.retry"):
    table: str
    at: Annotated[int, Meta(ge=0)] = 0
    key: str | None = None


class TablePeek(Request, frozen=True, tag="table.peek"):
    table: str


class Tap(Request, frozen=True, tag="tap"):
    table: str
    seq: int
    move: str


class Hint(Request, frozen=True, tag="hint"):
    table: str


class Resign(Request, frozen=True, tag="resign"):
    table: str
