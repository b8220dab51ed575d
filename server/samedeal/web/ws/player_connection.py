"""What the server remembers about one signed-in connection."""

import asyncio

from samedeal.model.rooms import StoredRoom
from samedeal.play.live.room_watch import Follower
from samedeal.play.players.identity import Caller
from samedeal.play.tables.service import MOST_MOVES_TAKEN_UP
from samedeal.web.context import Context
from samedeal.web.edge.token_bucket import ConnectionAction, TokenBucket
from samedeal.web.ws.tap_order import TapOrder
from samedeal.words import refusal
from samedeal_protocol import Code

_MOST_ROOMS_FOLLOWED = 16
# Copying and replaying so many moves costs about as much as starting a game.
_MOVES_PER_GAME = 25


class PlayerConnection:
    """`visitor` is the address that limits count against."""

    def __init__(self, context: Context, caller: Caller, visitor: str, follower: Follower) -> None:
        self.play = play = context.play
        self.limits = context.limits
        self.capacity = context.capacity
        self._context = context
        self.caller = caller
        self.visitor = visitor
        self.tap_order = TapOrder()
        self.holder = play.pauses.holder()
        self._follower = follower
        self._followed: list[str] = []
        self._proof: asyncio.Task[None] | None = None
        rate, burst = play.settings.taps_per_second, play.settings.tap_burst
        self._buckets: dict[ConnectionAction, TokenBucket] = {
            "taps": TokenBucket("taps", rate, burst),
            "messages": TokenBucket("messages", rate, burst),
            "own_games": TokenBucket("own_games", 2, 60),
            "reactions": TokenBucket("reactions", 1, 5),
        }

    def spend(self, action: ConnectionAction) -> None:
        """Raises `Refused` if the connection has done that too often."""
        if self.play.settings.rate_limits:
            self._buckets[action].spend()

    def spend_a_game(self) -> None:
        self.capacity.check()
        self.spend("own_games")
        self.limits.games.spend(self.visitor)

    async def spend_on_copy(self, table_id: str, moves: int = MOST_MOVES_TAKEN_UP) -> None:
        """For a game that begins with up to so many of another's moves."""
        self.capacity.check()
        self.spend("own_games")
        length = await self._context.pay_to_read(self.visitor, table_id)
        extra = min(moves, length, MOST_MOVES_TAKEN_UP) // _MOVES_PER_GAME
        self.limits.games.spend(self.visitor, 1 + extra)

    def follows(self, code: str) -> bool:
        return code in self._followed

    def follow(self, code: str, *, watcher: bool = False) -> None:
        if code not in self._followed:
            self._followed.append(code)
        if len(self._followed) > _MOST_ROOMS_FOLLOWED:
            self.unfollow(self._followed[0])
        self.play.feed.follow(code, self._follower, watcher=watcher)

    def check_space_to_watch(self, room: StoredRoom) -> None:
        most = self.play.settings.max_watchers
        if self.play.feed.other_watchers(room, self._follower) >= most:
            raise refusal(Code.ROOM_FULL, "too_many_watchers", most=most)

    def unfollow(self, code: str) -> None:
        if code in self._followed:
            self._followed.remove(code)
            self.play.feed.unfollow(code, self._follower)

    def prove_if_stuck(self, table_id: str) -> None:
        """A connection has one dead-end search under way, for the last table that needed one."""
        dead_ends, proof = self.play.dead_ends, self._proof
        if not dead_ends.in_doubt(table_id):
            return
        if proof and not proof.done():
            if proof.get_name() == table_id:
                return
            proof.cancel()
        following = dead_ends.follow(table_id, self._follower.send_table)
        self._proof = asyncio.create_task(following, name=table_id)

    def end(self, ago_s: float = 0) -> None:
        self.holder.end(ago_s)
        if self._proof:
            self._proof.cancel()
        while self._followed:
            self.unfollow(self._followed[0])
