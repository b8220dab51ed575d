import json
import subprocess
from pathlib import Path

import samedeal_web
from samedeal.web.assets import Assets
from samedeal.words import LANGUAGES, catalogue, flattened

_TOKENS = """
import { json } from "node:stream/consumers";
import { tokenizer } from "acorn";
const tokensOf = (source) =>
  [...tokenizer(source, { ecmaVersion: 2022, sourceType: "module", locations: true })]
    .map(({ start, end, loc }) => [loc.start.line, source.slice(start, end)]);
console.log(JSON.stringify((await json(process.stdin)).map(tokensOf)));
"""


def tokens(scripts):
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", _TOKENS],
        input=json.dumps(scripts).encode(),
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    return json.loads(done.stdout)


def test_scripts_are_served_without_comments_but_with_every_token_on_its_line():
    files = Assets.load(samedeal_web.ROOT).files
    names = [name for name in files if name.endswith(".js")]
    served = [files[name].plain.decode() for name in names]
    written = [(samedeal_web.ROOT / name).read_text() for name in names]
    assert sum(map(len, served)) < 0.8 * sum(map(len, written))
    assert tokens(served) == tokens(written)


def test_each_entry_is_in_one_part_of_its_catalogue_and_the_first_has_what_a_solo_game_says():
    files = Assets.load(samedeal_web.ROOT).files
    for language in LANGUAGES:
        names = f"i18n/{language}.json", f"i18n/later/{language}.json"
        first, later = (dict(flattened(json.loads(files[name].plain))) for name in names)
        assert (first | later, first.keys() & later.keys()) == (catalogue(language), set())
        assert first.keys() > {"card.7H", "ordinal.other", "pause.title", "refusal.room_full"}
        assert later.keys() > {"webhook.title", "room.invite.label"}


async def test_only_a_page_that_draws_cards_waits_for_the_felt_and_none_for_a_game(site):
    pages = {
        path: await (await site.http("GET", path)).text()
        for path in ("/", "/me", "/t/any", "/r/BCDFGH", "/replay/any")
    }
    with_felt = [path for path, page in pages.items() if "/felt/felt.js" in page]
    assert with_felt == ["/t/any", "/r/BCDFGH", "/replay/any"]
    assert all("/cover.js" in page and "/descriptor.js" not in page for page in pages.values())
