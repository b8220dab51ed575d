"""The text of a file, in the encodings that editors save."""

import math

import charset_normalizer

_ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
    "cp1252",
]


def as_text(data: bytes) -> str | None:
    """None if it is not text."""
    # Cards and lists look like noise to the library, so no reading is ruled out for looking so.
    found = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if found is None or "\0" in (text := str(found)):
        return None
    return text.rstrip().rstrip("\x1a")
