import pytest

from samedeal.cli.serving.word_list import read_word_list
from samedeal.play.players.blocklist import Blocklist
from samedeal_protocol import requests
from tests.support.site import refused

WORDS = Blocklist(["ass", "Scheiße", "damn*", "*turd*", "son of a gun", "バカ", "🖕", "88", "*"])


@pytest.mark.parametrize(
    "name",
    [
        *("ASS", "Big ass", "BigAss", "ass99", "a.s.s", "a s s", "4ss", "A$$", "àss", "ａｓｓ"),
        *(
            "scheisse",
            "Damnation",
            "Saturday",
            "Son-of-a-Gun",
            "大バカ者",
            "ﾊﾞｶ",
            "Bo🖕🏽",
            "Max 88",
        ),
    ],
)
def test_a_word_is_found_however_it_is_written(name):
    with refused("bad_request", "name_blocked"):
        WORDS.check(name)


@pytest.mark.parametrize(
    "name", ["Cassie", "Lucas S", "Assam", "Goddamn", "Artur Dent", "ハカセ", "Bo 1988", "455"]
)
def test_an_innocent_name_is_allowed(name):
    assert WORDS.check(name) == name


@pytest.mark.parametrize(
    "saved",
    [
        "Scheiße\nson of a gun\ndamn*\n".encode(),
        "Scheiße\r\nson of a gun\r\n\r\ndamn*".encode("utf-8-sig"),
        "Scheiße\t3\r\nson of a gun\t1\r\ndamn*\t2\r\n".encode("utf-16"),
        '"Scheiße";;\r"son of a gun";;\r"damn*";;\r'.encode("utf-16-le"),
        "sep=;\nScheiße;3.0\nson of a gun;10\ndamn*;2".encode(),
        "# Ours\n Scheiße , son of a gun, damn*  # mild\nScheiße".encode(),
        '[\n  "Scheiße",\n  "son of a gun",\n  "damn*"\n]'.encode(),
        "* Scheiße\n2. son of a gun\n- “damn*”\n".encode(),
    ],
)
def test_the_file_is_read_as_people_save_it(tmp_path, saved):
    (tmp_path / "words").write_bytes(saved)
    assert read_word_list(tmp_path / "words") == ("Scheiße", "son of a gun", "damn*")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (None, "No such file"),
        (b"PK\3\4\0\0\0\xff", "in UTF-8"),
        ("Scheiße".encode("cp1252"), "in UTF-8"),
        (rb"{\rtf1 damn}", "in UTF-8"),
        (b"# To do\r\n", "no words"),
        (b"one two three four five six seven", "its own line"),
    ],
)
def test_a_file_that_cannot_be_used_names_the_cause(tmp_path, capsys, saved, cause):
    if saved:
        (tmp_path / "words").write_bytes(saved)
    with pytest.raises(SystemExit):
        read_word_list(tmp_path / "words")
    assert cause in capsys.readouterr().err


async def test_no_player_or_club_takes_a_blocked_name(sites):
    site = await sites.start(blocklist=("damn",))
    ada = await site.client()
    club = await site.api(ada, "POST", "/clubs", {"name": "The Office"})
    for attempt in (
        lambda: site.client("Damn"),
        lambda: ada.request(requests.Rename("da\u200bmn")),
        lambda: site.api(ada, "POST", "/clubs", {"name": "Damn it"}),
        lambda: site.api(ada, "PATCH", f"/clubs/{club['id']}", {"name": "Damn it"}),
    ):
        with refused("bad_request", "name_blocked"):
            await attempt()
