"""How a simulated player plays one table."""

import asyncio
import hashlib
import itertools

from samedeal.solver import Budget, solve
from samedeal_protocol import Code, Refused
from tests.support.deals import dealt

_DEALS_PER_GAME = 6
_SHORT_LINE = 100
_MOST_REFUSALS = 20
_PAUSE_S = 0.02


def hash_of(seed):
    return hashlib.sha256(seed.encode()).hexdigest()


class Repertoire:
    """Seeds whose winning lines are known. A table's `seed_hash` gives its deal away."""

    def __init__(self, games):
        self.seeds = {game: [] for game in games}
        self._lines = {}
        for game, seeds in self.seeds.items():
            for seed in (f"{game} {number}" for number in itertools.count()):
                state = dealt(game, seed)
                if line := solve(state.game, state.position, Budget(2000)).moves:
                    self._lines[hash_of(seed)] = line
                    seeds.append(seed)
                if len(seeds) == _DEALS_PER_GAME:
                    break
        self.short_games = [
            game
            for game, (seed, *_) in self.seeds.items()
            if len(self._lines[hash_of(seed)]) < _SHORT_LINE
        ]

    def moves(self, seed_hash, dice):
        """A way to win, with detours. It is empty for a deal that the server found itself."""
        moves = []
        for move in self._lines.get(seed_hash, ()):
            if moves and dice.random() < 0.08:
                moves += ["undo", "redo"]
            moves.append(move)
        return moves


class Playing:
    """An aim is ``win``, ``resign`` or ``walk away``. One who cannot win resigns."""

    def __init__(self, plan, journal, repertoire):
        self._plan = plan
        self._journal = journal
        self.repertoire = repertoire

    async def play(self, device, table, aim, dice, moves=None):
        """`moves` is the way to win, for a table that does not give its deal away."""
        moves = self.repertoire.moves(table.seed_hash, dice) if moves is None else moves
        if aim != "win":
            moves = moves[: dice.randrange(len(moves) + 1) // 2]
        # A daily may be played on two devices, so the move at which a hint came is not known.
        if moves and not table.day and dice.random() < self._plan.hints:
            await follow(device, table.table, moves[: dice.randrange(len(moves))], dice)
            await self._take_hint(device, table.table)
        await follow(device, table.table, moves, dice)
        if table.room and device.tables[table.table].seq:
            self._journal.raced.add(table.game)
        if aim != "walk away" and device.tables[table.table].status == "playing":
            await device.resign(table.table)

    async def _take_hint(self, device, table):
        try:
            self._journal.hinted[table] = device.tables[table].seq
            if await device.hint(table) and device.tables[table].ends_ms is None:
                self._journal.hints_given.add(table)
        except Refused as refusal:
            if refusal.code != Code.GAME_OVER:
                raise


async def follow(device, table, moves, dice):
    """Makes `moves` the table's log, several taps at a time, unless the game ends first."""
    refusals = 0
    while (now := device.tables[table]).status == "playing" and refusals < _MOST_REFUSALS:
        if not (burst := moves[now.seq : now.seq + dice.choice((1, 1, 2, 4, 8))]):
            return
        if dice.random() < 0.02 and "redo" not in now.moves:
            burst = ["redo", *burst]
        refusals += await _tap(device, table, burst)
        await asyncio.sleep(dice.uniform(0, _PAUSE_S))


async def wander(device, table, count, dice):
    """Plays any legal moves."""
    for _ in range(count):
        if moves := device.tables[table].moves:
            await _tap(device, table, [dice.choice(moves)])
            await asyncio.sleep(dice.uniform(0, _PAUSE_S))


async def _tap(device, table, burst):
    """Whether a tap was refused, as one may be for the rules, the clock or another device."""
    taps = (device.tap(table, move) for move in burst)
    outcomes = await asyncio.gather(*taps, return_exceptions=True)
    errors = [each for each in outcomes if isinstance(each, Exception)]
    expected = (Code.ILLEGAL_MOVE, Code.STALE, Code.GAME_OVER)
    for error in errors:
        if not (isinstance(error, Refused) and error.code in expected):
            raise error
    return bool(errors)
