"""Reading the host's file of words that names may not have."""

import re
from pathlib import Path

from samedeal.cli.failure import fail
from samedeal.cli.text_files import as_text

_MOST_BYTES = 1 << 20
_MOST_WORDS_IN_A_PHRASE = 6
_COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
_SEPARATOR = re.compile(r"[,;\t|\u3001\uff0c]")
_AROUND = " \"'`[]\u201c\u201d\u2018\u2019\u00a0\u3000"


def read_word_list(path: Path) -> tuple[str, ...]:
    """A word or a phrase on each line, or between commas. A failure ends the process."""
    entries = [
        entry.strip(_AROUND)
        for line in _text_of(path).splitlines()
        for entry in _SEPARATOR.split(_BULLET.sub("", _COMMENT.sub("", line)))
    ]
    for entry in entries:
        if len(entry.split()) > _MOST_WORDS_IN_A_PHRASE:
            fail(f"Put each word in {path} on its own line: {entry[:40]!r} is too long for one.")
    # A lone letter or digit is a spreadsheet's second column, such as a rating, and no word.
    return tuple(dict.fromkeys(each for each in entries if len(each) > 1 or not each.isascii()))


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        fail(f"Cannot read the blocklist {path}: {error.strerror}.")
    if len(data) > _MOST_BYTES:
        fail(f"The blocklist {path} is over {_MOST_BYTES >> 20} MiB.")
    if (text := as_text(data)) is None or text.startswith("{\\rtf"):
        fail(f"The blocklist {path} is not plain text. Save it as a text or CSV file, in UTF-8.")
    return text
