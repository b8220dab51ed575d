import html
import re

import pytest

from samedeal.words import LANGUAGES, completed, in_language, read_catalogue
from tests.support.clubs import club_of
from tests.support.site import refused


async def page(site, path="/", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return await (await site.http("GET", path, headers=headers)).text()


async def test_the_browser_chooses_unless_the_player_has(site):
    assert set(LANGUAGES) >= {"en", "es", "de", "fr", "pt", "ja"}
    for asked, language in {
        "": "en",
        "de-CH,de;q=0.9,en;q=0.8": "de",
        "nl,en;q=0.5,FR-ca;q=0.7": "fr",
        "ja;q=0, *;q=0.1": "en",
        "zh-Hant-TW, pt-PT;q=.., ;;;": "pt",
    }.items():
        text = await page(site, Accept_Language=asked)
        assert f'<html lang="{language}">' in text, asked
        assert re.findall(r"i18n/(\w+)\.json", text) == [language]

    chosen = await site.http("POST", "/site/language", json={"language": "ja"})
    cookie = f"samedeal_language={chosen.cookies['samedeal_language'].value}"
    assert '<html lang="ja">' in await page(site, Accept_Language="de", Cookie=cookie)
    assert '<html lang="de">' in await page(site, Accept_Language="de", Cookie=f"{cookie}/../x")
    with refused("bad_request", "no_such_language"):
        await site.internal(None, "/language", {"language": "../en"})


async def test_a_links_preview_is_in_the_senders_language_and_its_page_in_the_readers(site):
    code, ada = await site.room("<Ada>")
    club = await club_of(site, ada)
    for path, title in {
        f"/r/{code}": in_language("es", "page.room_title", host="<Ada>"),
        f"/join/{club['invite']}": in_language("es", "page.club_title", club="The Office"),
        "/daily/golf": in_language("es", "page.title"),
    }.items():
        text = await page(site, f"{path}?lang=es", Accept_Language="fr")
        assert f'<meta property="og:title" content="{html.escape(title)}">' in text
        assert html.escape(in_language("es", "page.preview")) in text
        assert '<html lang="fr">' in text


def test_a_catalogue_reads_as_editors_save_it_or_says_where_it_is_broken(tmp_path):
    file, text = tmp_path / "xx.json", '{\r\n"nav": {"home": "Début"}\r\n}'
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        file.write_bytes(text.encode(encoding))
        assert read_catalogue(file) == {"nav": {"home": "Début"}}
    for saved, cause in ((text.encode("cp1252"), "UTF-8"), (b'{\n"nav": {,}}', "line 2")):
        file.write_bytes(saved)
        with pytest.raises(ValueError, match=rf"xx\.json.*{cause}"):
            read_catalogue(file)


@pytest.mark.parametrize(
    ("own", "whole"),
    [
        ({}, {"a": {"b": "B", "n_one": "1", "n_other": "N"}}),
        ({"a": {"b": "", "n_other": "n"}}, {"a": {"b": "B", "n_other": "n"}}),
        ({"a": {"b": "b"}, "c": "c"}, {"a": {"b": "b", "n_one": "1", "n_other": "N"}, "c": "c"}),
    ],
)
def test_what_a_translation_lacks_is_in_english_but_its_plurals_are_its_own(own, whole):
    assert completed(own, {"a": {"b": "B", "n_one": "1", "n_other": "N"}}) == whole
