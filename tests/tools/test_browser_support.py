import subprocess
from pathlib import Path

import pytest

CHECK = Path(__file__).parents[2] / "tools" / "browser-support.js"


@pytest.mark.parametrize(
    ("name", "source", "lacking"),
    [
        ("a.js", "AbortSignal.timeout(1);", "AbortSignal.timeout"),
        ("a.js", "const all = []; all.toSorted();", ".toSorted"),
        ("a.js", "/(?<=a)b/.test('');", "lookbehind"),
        ("a.css", "a { color: color-mix(in srgb, red, blue); }", "color-mix()"),
        ("a.css", "@container (min-width: 1px) { a { top: 0; } }", "@container"),
        ("a.js", "[].at(-1); new AbortController();", None),
    ],
)
def test_the_check_names_what_safari_15_4_lacks(tmp_path, name, source, lacking):
    (tmp_path / name).write_text(source)
    done = subprocess.run(["node", CHECK, tmp_path], capture_output=True, text=True)
    assert done.returncode == bool(lacking)
    assert f"{lacking} is missing from safari" in done.stderr if lacking else not done.stderr
