import json
import subprocess
from pathlib import Path

import pytest

CHECK = Path(__file__).parents[2] / "tools" / "check-translations.js"
ENGLISH = {"hi": "Hi {{name}}", "n_one": "{{count}} card", "n_other": "{{count}} cards"}
GOOD = {"hi": "$t(greeting) {{name}}", "greeting": "Yo", "n_other": "{{count}}"}


@pytest.mark.parametrize(
    ("changes", "problems"),
    [
        ({}, []),
        ({"hi": None}, ["missing key hi", "unused key greeting"]),
        ({"hi": "$t(greeting) {{nom}}"}, ["hi lacks {{name}}", "hi is not given {{nom}}"]),
        ({"greeting": None}, ["hi nests greeting, which is missing"]),
        ({"n_other": None, "n_one": "1"}, ["n has other forms than in English"]),
        ({"greeting": "{{oops"}, ["greeting is empty or has a malformed placeholder"]),
    ],
)
def test_it_finds_each_way_in_which_a_translation_can_be_wrong(tmp_path, changes, problems):
    other = {key: text for key, text in (GOOD | changes).items() if text is not None}
    (tmp_path / "en.json").write_text(json.dumps(ENGLISH))
    (tmp_path / "xx.json").write_text(json.dumps(other))
    done = subprocess.run(["node", CHECK, tmp_path], capture_output=True, text=True)
    assert [line.partition(": ")[2] for line in done.stderr.splitlines()] == problems
    assert done.returncode == bool(problems)
