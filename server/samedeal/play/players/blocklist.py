"""Words that the host does not allow in names."""

import functools
import unicodedata

import regex

from samedeal.play.players.names import look
from samedeal.words import refusal
from samedeal_protocol import Code

# Scripts that are written without spaces, so that a word can begin and end anywhere.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_GAP = r"[^\p{L}\p{N}\p{M}]*"
_IN_A_WORD = rf"[[\p{{L}}\p{{M}}]--{_UNSPACED}]"
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{Mn}+")
_NEW_CAPITAL = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_WITH_A_LETTER = regex.compile(r"\S*\p{L}\S*")
_FOR_LETTERS = str.maketrans("4@31!05$7", "aaeiiosst")


def check_allowed(name: str, blocked: tuple[str, ...]) -> None:
    """Raises `Refused` if the name has one of the words.

    Only a whole word counts, as innocent names hold rude ones, but ``*`` stands for any letters.
    Case, accents, marks between the letters and digits for letters make no difference.
    """
    undisguised = _WITH_A_LETTER.sub(lambda word: word[0].translate(_FOR_LETTERS), name)
    readings = map(_plain, (name, _NEW_CAPITAL.sub(" ", name), undisguised))
    if blocked and any(map(_pattern(blocked).search, readings)):
        raise refusal(Code.BAD_REQUEST, "name_blocked")


@functools.cache
def _pattern(blocked: tuple[str, ...]) -> regex.Pattern[str]:
    return regex.compile("|".join(filter(None, map(_word, blocked))) or "(?!)", regex.V1)


def _word(entry: str) -> str:
    plain = _plain(entry)
    # An entry such as an emoji has no letters, and is matched as it stands.
    if not (letters := regex.findall(r"[\p{L}\p{N}\p{M}*]", plain)):
        return regex.escape(plain)
    if not (core := "".join(letters).strip("*")):
        return ""
    before, after = (
        "" if edge == "*" or regex.match(_UNSPACED, edge) else guard
        for edge, guard in ((letters[0], f"(?<!{_IN_A_WORD})"), (letters[-1], f"(?!{_IN_A_WORD})"))
    )
    return before + _GAP.join(core.replace("*", ".")) + after


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", look(text))))
