"""Safeguards that can be taken out of a copy of the server, to show that the checker notices."""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import samedeal
from tests.faults.plan import BRIEF, Plan

_BRIEF = replace(BRIEF, players=6, rooms=3, series=0, quick=False)
_ONE_REDIS = replace(_BRIEF, store="single", confirm=False, kinds=("reply dropped",), rounds=3)
GAME_NIGHT = replace(_ONE_REDIS, rounds=1, players=10, rooms=1, series=1, quick=True)
_ALONE = replace(_ONE_REDIS, rounds=1, rooms=2, solos=4, taps=3000, hints=0.3)
_CLUBS = replace(_ONE_REDIS, players=10, rooms=2, clubs=2, days=5)


def _visited(*fates):
    return replace(_ONE_REDIS, rounds=1, rooms=2, clubs=1, visitors=1, fates=fates)


@dataclass(frozen=True)
class Safeguard:
    """With `text` in `file` changed to `without`, a run of `plan` must break `rule`."""

    file: str
    text: str
    without: str
    rule: str
    plan: Plan

    def removed(self, folder):
        """Makes `folder` hold the server's package without it, and without any removed before."""
        if not folder.joinpath("samedeal").exists():
            shutil.copytree(Path(samedeal.__file__).parent, folder / "samedeal")
        file = folder / "samedeal" / self.file
        source = file.read_text()
        assert source.count(self.text) == 1, f"{self.file} should hold {self.text!r} once."
        file.write_text(source.replace(self.text, self.without))
        return folder


SAFEGUARDS = {
    "compare-log": Safeguard(
        "store/tables/table_append.lua",
        "if stored_digest ~= after then",
        "if not stored_digest then",
        "nothing added",
        replace(_ONE_REDIS, watch_logs=True),
    ),
    "confirm-replicas": Safeguard(
        "store/redis/link.py",
        "if self._replicas and confirm:",
        "if False:",
        "nothing lost",
        replace(_BRIEF, kinds=("failover",)),
    ),
    "count-once": Safeguard(
        "store/results/career_post.lua",
        "if first then",
        "if true then",
        "careers",
        _ONE_REDIS,
    ),
    "list-as-pending": Safeguard(
        "store/tables/_table.lua",
        'make_pending("table:" .. args.table)',
        "",
        "careers",
        _ONE_REDIS,
    ),
    "head-start-given": Safeguard(
        "play/rooms/race_start.py",
        "head_start_ms=head_start_ms(room, person)",
        "head_start_ms=0",
        "as arranged",
        GAME_NIGHT,
    ),
    "head-start-counted": Safeguard(
        "model/ranking.py", " - result.head_start_ms", "", "one outcome", GAME_NIGHT
    ),
    "head-start-unrated": Safeguard(
        "play/results/counting.py",
        "if any(seat.head_start_ms for seat in race.lineup.seats):",
        "if False:",
        "careers",
        GAME_NIGHT,
    ),
    "sit-out": Safeguard(
        "play/rooms/race_start.py",
        "person.id not in room.roster.sitting_out",
        "True",
        "as arranged",
        GAME_NIGHT,
    ),
    "clear-warm-up": Safeguard(
        "play/series/service.py", "tally_from=races_begun(room) + 1,", "", "series told", GAME_NIGHT
    ),
    "count-firsts": Safeguard(
        "play/series/results.py",
        "firsts=tally.firsts.get(player, 0)",
        "firsts=0",
        "series served",
        GAME_NIGHT,
    ),
    "crown-the-leader": Safeguard(
        "model/series.py", "if rank == 1)", "if rank != 1)", "series served", GAME_NIGHT
    ),
    "no-cards-to-watch": Safeguard(
        "play/live/room_watch.py", "if told.watcher:\n", "if False:\n", "watchers", GAME_NIGHT
    ),
    "remember-quick-seat": Safeguard(
        "play/matchmaking/service.py",
        "await self._seated_before(caller, game, request)",
        "None",
        "one seat",
        GAME_NIGHT,
    ),
    "eight-at-most": Safeguard(
        "play/matchmaking/service.py",
        "_MOST_RACERS = 8",
        "_MOST_RACERS = 9",
        "quick rooms",
        GAME_NIGHT,
    ),
    "one-game-a-room": Safeguard(
        "play/matchmaking/service.py",
        "checked_game(game)",
        'checked_game("tripeaks")',
        "quick rooms",
        replace(GAME_NIGHT, games=("klondike-3",), series=0),
    ),
    "bot-only-when-alone": Safeguard(
        "play/matchmaking/starts.py",
        "len(gone) == 1:",
        "len(gone) >= 1:",
        "quick rooms",
        GAME_NIGHT,
    ),
    "start-by-itself": Safeguard(
        "play/matchmaking/starts.py",
        "while await self._line_up(code):",
        "while False:",
        "quick start",
        GAME_NIGHT,
    ),
    "bot-as-asked": Safeguard(
        "play/rooms/service.py",
        "request.level",
        '"expert"',
        "as arranged",
        replace(_ONE_REDIS, bots=1),
    ),
    "count-pauses": Safeguard(
        "store/tables/_table.lua", "math.max(now - state.paused_at, 0)", "0", "pauses", _ALONE
    ),
    "time-without-pauses": Safeguard(
        "play/statistics/service.py", " - game.paused_ms", "", "statistics", _ALONE
    ),
    "mark-second-hand": Safeguard(
        "play/tables/service.py", " or spec.player != caller.id", "", "second tries", _ALONE
    ),
    "no-record-on-a-free-hint": Safeguard(
        "play/results/counting.py",
        "spec.hint_cost_ms or not game.hints",
        "True",
        "boards",
        replace(_ALONE, hints=1),
    ),
    "pack-as-it-is": Safeguard(
        "store/tables/__init__.py", "void=False)", "void=False, paused_ms=0)", "packing", _ALONE
    ),
    "copy-to-standings": Safeguard(
        "play/results/counting.py",
        "await self._update_challenges(game)",
        "pass",
        "challenges",
        replace(_ONE_REDIS, challenges=2),
    ),
    "members-only": Safeguard(
        "play/leaderboards/service.py", "club.members if club else None", "None", "clubs", _CLUBS
    ),
    "count-from-joining": Safeguard(
        "play/leagues/service.py", " if since <= day", "", "leagues", _CLUBS
    ),
    "close-the-month": Safeguard(
        "play/pending/company.py",
        "await self._leagues.note_result(club, spec.game, day)",
        "pass",
        "leagues",
        replace(_CLUBS, days=7),
    ),
    "post-members-only": Safeguard(
        "play/webhooks/service.py", "None, club.members)", "None, None)", "posts", _CLUBS
    ),
    "retry-only-if-busy": Safeguard(
        "play/webhooks/service.py",
        "bool(failure and failure.passing)",
        "True",
        "posted once",
        _CLUBS,
    ),
    "sign-out-others": Safeguard(
        "play/players/devices.py",
        "await self._store.players.sign_out_others(caller.id, caller.token_hash)",
        "pass",
        "signed out",
        _visited("self deletion"),
    ),
    "erase-from-races": Safeguard(
        "play/accounts/cleanup.py",
        "await self._store.rooms.relabel(race.room, race.id, change)",
        "pass",
        "deleted",
        _visited("deletion"),
    ),
    "forget-the-name": Safeguard(
        "store/players/directory.py",
        'await self._link.call("HDEL", keys.DIRECTORY, player_id)',
        "pass",
        "names",
        _visited("ban"),
    ),
    "hide-the-banned": Safeguard(
        "play/results/board_scores.py", "None if career.barred else ", "", "boards", _visited("ban")
    ),
    "hide-their-tables": Safeguard(
        "play/rooms/past_races.py",
        "replace(row, table=None)",
        "row",
        "races served",
        _visited("ban"),
    ),
    "take-back-a-win": Safeguard(
        "store/results/career_post.lua",
        "args.won and step or 0",
        "args.won and math.max(step, 0) or 0",
        "careers",
        _visited("removed result"),
    ),
    "back-up-the-ledger": Safeguard(
        "store/backup/kinds.py",
        '*("roll",',
        '*("ledger", "roll",',
        "backup",
        replace(_ONE_REDIS, days=6, backup=True),
    ),
}
