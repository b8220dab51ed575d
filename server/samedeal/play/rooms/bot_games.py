"""A bot's game, made at the start of its race and stored whole. The clock reveals it."""

from collections.abc import Sequence

from msgspec.structs import replace

from samedeal.engine.games import GAMES
from samedeal.engine.notation import FINISH
from samedeal.model.ranking import Result
from samedeal.model.rooms import BotGame, Cue
from samedeal.model.tables import Entry, TableSpec
from samedeal.play.searches.jobs import BotMove


def bot_game_of(spec: TableSpec, moves: Sequence[BotMove]) -> BotGame:
    cues: list[Cue] = []
    best = Result()
    before_last = best
    for move in moves:
        before_last = best
        if move.progress > best.progress:
            best = Result(progress=move.progress, progress_ms=move.at_ms, undos=move.undos)
            cues.append(Cue(move.at_ms, spec.player, best))
    trail = "".join(f"{cue.at_ms}:{cue.result.progress} " for cue in cues)

    last = moves[-1]
    if last.move == FINISH:
        cues.insert(-1, Cue(moves[-2].at_ms, spec.player, replace(before_last, can_finish=True)))
    won = last.progress == GAMES[spec.game].goal
    ending = Result(
        "won" if won else "resigned",
        best.progress,
        best.progress_ms,
        time_ms=last.at_ms if won else None,
        undos=last.undos,
    )
    log = tuple(Entry(move.at_ms, move.move, move.move).line for move in moves)
    return BotGame(spec, log, trail, ending, (*cues, Cue(last.at_ms, spec.player, ending)))
