import contextlib
import json
import os
import subprocess
import sys

import pytest

from samedeal.engine.games import GAMES
from samedeal.engine.record import Record
from samedeal.engine.shuffle import shuffled
from samedeal.solver import Budget, solve
from tests.support import deals

COMMAND = (sys.executable, "-m", "samedeal")
WINNABLE = shuffled("test-2")
# Long enough that no verdict depends on the speed of the machine.
AMPLE = ("--seconds", "200")


def samedeal(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, check=False)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def saved(tmp_path):
    def save(game, moves=(), deck=WINNABLE):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        path.write_text(json.dumps(Record(GAMES[game], deck, tuple(moves)).as_json()))
        return path

    return save


def test_each_file_gets_the_moves_that_follow_its_own(saved):
    played = {game: (*deals.hinted_line(game)[:2], "undo") for game in GAMES}
    decks = {game: GAMES[game].shuffled(deals.WINNABLE[game]) for game in GAMES}
    result = samedeal("solve", *(saved(game, played[game], decks[game]) for game in GAMES), *AMPLE)
    assert (result.returncode, result.stderr) == (0, "")
    for game, answer in zip(GAMES, answers(result), strict=True):
        assert answer["verdict"] == "won"
        assert Record(GAMES[game], decks[game], (*played[game], *answer["moves"])).replay().won


def test_a_lost_game_is_an_answer_and_not_an_error(saved):
    result = samedeal("solve", saved("tripeaks", ["draw"] * 23))
    assert (result.returncode, answers(result)) == (0, [{"verdict": "lost"}])


def test_no_time_gives_unknown(saved):
    result = samedeal("solve", saved("klondike-3"), "--seconds", "0.0")
    assert (result.returncode, answers(result)) == (0, [{"verdict": "unknown"}])


def test_short_gives_a_shorter_line(saved):
    game = GAMES["klondike-1"]
    # Starting halfway keeps the search for a short line brief.
    line = solve(game, game.deal(WINNABLE), Budget()).moves
    own = line[: len(line) // 2]
    path = saved(game.id, own)
    (first,) = answers(samedeal("solve", path, *AMPLE))
    (short,) = answers(samedeal("solve", path, "--short", *AMPLE))
    assert len(short["moves"]) < len(first["moves"])
    assert Record(game, WINNABLE, (*own, *short["moves"])).replay().won


def test_bad_records_are_reported_as_by_verify(saved, tmp_path):
    illegal, missing = saved("tripeaks", ["draw", "redo"]), tmp_path / "missing.json"
    solved, verified = samedeal("solve", missing, illegal), samedeal("verify", missing, illegal)
    assert (solved.returncode, solved.stdout) == (2, verified.stdout)


@pytest.mark.parametrize("seconds", ["-1", "nan"])
def test_bad_seconds_are_refused_before_any_file(saved, seconds):
    result = samedeal("solve", saved("tripeaks"), "--seconds", seconds)
    assert (result.returncode, result.stdout) == (2, "")
    assert "--seconds must be a number from 0 up" in result.stderr


def test_a_terminal_gets_a_progress_bar_and_a_sentence(saved):
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    command = [*COMMAND, "solve", saved("tripeaks"), *AMPLE]
    shown = b""
    with subprocess.Popen(
        command, stdout=terminal, stderr=terminal, env=os.environ | {"TERM": "xterm"}
    ):
        os.close(terminal)
        # Linux ends a terminal's output with an error, and other systems with an empty read.
        with contextlib.suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert b"Solving 1 of 1" in shown
    assert b".json: won in " in shown
