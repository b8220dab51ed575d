"""Reading the host's file of words that names may not have."""

import json
import re
from pathlib import Path

from samedeal.cli.failure import fail

_MOST_BYTES = 1 << 20
_MOST_WORDS_IN_A_PHRASE = 6
# Also Excel's note of its separator, and a chat's code fence.
_COMMENT = re.compile(r"(?:(?:^|\s)(?:#|//)|^sep=|^```).*")
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
_SEPARATOR = re.compile(r"[,;\t|\u3001\uff0c]")
_NUMBER = re.compile(r"\d[\d.eE+-]*")
_AROUND = " \"'`[]\u201c\u201d\u2018\u2019\u00a0\u3000"


def read_word_list(path: Path) -> tuple[str, ...]:
    """A word or a phrase on each line, or between commas. A failure ends the process."""
    entries = []
    for line in _text_of(path).splitlines():
        cells = _SEPARATOR.split(_BULLET.sub("", _COMMENT.sub("", line)))
        first, *others = (cell.strip(_AROUND) for cell in cells)
        # A number after a word is a spreadsheet's second column, such as a rating.
        entries += [first, *(cell for cell in others if not _NUMBER.fullmatch(cell))]
    for entry in entries:
        if len(entry.split()) > _MOST_WORDS_IN_A_PHRASE:
            fail(f"Put each word in {path} on its own line: {entry[:40]!r} is too long for one.")
    words = tuple(dict.fromkeys(each for each in entries if len(each) > 1 or not each.isascii()))
    if not words:
        fail(f"The blocklist {path} has no words.")
    return words


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        fail(f"Cannot read the blocklist {path}: {error.strerror}.")
    if len(data) > _MOST_BYTES:
        fail(f"The blocklist {path} is over {_MOST_BYTES >> 20} MiB.")
    # It goes by the byte order mark. A guess among code pages would misread short lists unseen.
    text = data.decode(json.detect_encoding(data), errors="replace")
    if re.search(r"^\{\\rtf|[\0\ufffd]", text):
        fail(f"The blocklist {path} is not Unicode text. Save it as text or CSV, in UTF-8.")
    return text
