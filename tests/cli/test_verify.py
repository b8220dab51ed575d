import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samedeal.cli.records.record_file import UnreadableRecord, read_record
from samedeal.engine.games import GAMES
from samedeal.engine.record import IllegalRecord
from samedeal.engine.shuffle import shuffled
from tests.support.command import samedeal
from tests.support.deals import WINNABLE, hinted_line

DECK, MOVES = shuffled(WINNABLE["klondike-1"]), hinted_line("klondike-1")
TWO_SUITS = GAMES["spider-2"].deck
RECORD = {"format": 1, "game": "klondike-1", "deck": DECK, "moves": MOVES}
TEXT = json.dumps(RECORD, indent=1)


def verify(*paths, **options):
    done = samedeal("verify", *paths, **options)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def saved(tmp_path, content, name="game.json"):
    path = tmp_path / name
    content = json.dumps(content) if isinstance(content, dict) else content
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def test_each_file_gets_a_line_and_the_worst_sets_the_exit_code(tmp_path):
    won = saved(tmp_path, RECORD, "won.json")
    illegal = saved(tmp_path, RECORD | {"moves": [*MOVES, "undo"]}, "illegal.json")
    good = {"legal": True, "won": True, "progress": 73}
    bad = {"legal": False, "at": len(MOVES), "error": "The game is already won."}
    assert verify(won) == (0, [good])
    assert verify(illegal, won) == (1, [bad, good])
    exit_code, lines = verify(tmp_path / "missing.json", tmp_path, illegal)
    assert (exit_code, lines[2]) == (2, bad)
    assert "missing.json: No such file" in lines[0]["error"]
    assert "Is a directory" in lines[1]["error"]


def test_what_deal_prints_can_be_piped_into_verify():
    printed = samedeal("deal", "tripeaks", "-Friday ").stdout
    assert json.loads(printed)["deck"] == list(shuffled("-friday"))
    assert verify("-", input=printed) == (0, [{"legal": True, "won": False, "progress": 0}])


@pytest.mark.parametrize("args", [("spider", "x"), ("tripeaks", "x" * 65)])
def test_deal_refuses_a_bad_game_or_seed_in_one_line(args):
    done = samedeal("deal", *args)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        json.dumps(RECORD | {"note": "Zoë"}, ensure_ascii=False).encode("cp1252"),
        re.sub(r'"(.*?)"', r"“\1”", json.dumps(RECORD)).encode("cp1252"),
        json.dumps(RECORD).replace('"game"', "“game”").encode("cp1252"),
        *(json.dumps(RECORD).encode(encoding) for encoding in ("utf-16-le", "utf-32-be")),
        TEXT.replace("\n", "\r\n") + "\r\n\r\n",
        f"```json\n{TEXT}\n```\n",
        TEXT.replace("draw", "Draw."),
        TEXT.lower(),
        TEXT.upper(),
        TEXT.replace('"T', '"10').replace(">", " -> "),
        TEXT.replace('S"', '♠"').replace('H"', '♥\ufe0f"'),
        TEXT.replace('"', "'"),
        TEXT.replace('"game"', "“game”"),
        "// my best game\n" + TEXT.replace("\n ]", ",\n ]"),
        RECORD | {"deck": " ".join(DECK), "moves": ", ".join(MOVES), "format": "1"},
    ],
    ids=range(20),
)
def test_a_record_is_read_as_people_save_or_type_it(tmp_path, content):
    record = read_record(saved(tmp_path, content))
    assert (record.game.id, record.deck, record.moves) == ("klondike-1", DECK, MOVES)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (TEXT[:-40], "not valid JSON.*line"),
        (TEXT + TEXT, "not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a text file"),
        ("[]", "one JSON object"),
        ('{"game": "tripeaks", ' + TEXT[1:], '"game" is given twice'),
        (RECORD | {"format": 2}, "reads format 1"),
        (RECORD | {"format": True}, "reads format 1"),
        (RECORD | {"game": "spider"}, "no game 'spider'"),
        (RECORD | {"moves": None}, 'no "moves"'),
        (RECORD | {"moves": ["draw", 7]}, 'Item 1 of "moves"'),
        (RECORD | {"deck": DECK[1:]}, f"has 51, and lacks {DECK[0]}"),
        (RECORD | {"deck": [DECK[1], *DECK[1:]]}, f"repeats {DECK[1]}"),
        (RECORD | {"deck": ["1X", *DECK[1:]]}, "Item 0 .* not a card"),
        (RECORD | {"game": "spider-1"}, "wrong deck for spider-1. Its 52 cards are those of klon"),
        (RECORD | {"game": "spider-1", "deck": TWO_SUITS}, "104 cards are those of spider-2"),
        (RECORD | {"game": "spider-2", "deck": TWO_SUITS[1:]}, "has 103, and lacks AH"),
    ],
    ids=range(18),
)
def test_an_unreadable_file_is_named_with_the_cause(tmp_path, content, cause):
    with pytest.raises(UnreadableRecord, match=f"game.json: .*{cause}"):
        read_record(saved(tmp_path, content))


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(MOVES),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)
ANY_FILE = st.one_of(
    st.binary(),
    st.dictionaries(st.sampled_from(list(RECORD)), ANY_JSON).map(lambda part: RECORD | part),
    st.builds(lambda at, junk: TEXT[:at] + junk + TEXT[at + 1 :], st.integers(0, 900), st.text()),
)


@settings(max_examples=150)
@given(ANY_FILE)
def test_any_file_is_either_refused_with_a_cause_or_replayed(tmp_path, content):
    try:
        read_record(saved(tmp_path, content)).replay()
    except (UnreadableRecord, IllegalRecord) as refusal:
        cause = str(refusal)
    else:
        cause = "none"
    assert 0 < len(cause.encode()) < 1000
