"""Words that the host does not allow in names."""

import itertools
import unicodedata
from collections.abc import Iterable

import regex

from samedeal.play.players.names import look
from samedeal.words import refusal
from samedeal_protocol import Code

# In a script without spaces a word can begin anywhere, so each character counts as one. So does
# an emoji.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{So}"
_WORD = regex.compile(rf"(?V1)[{_UNSPACED}]|[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+|\p{{N}}+")
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{Mn}+")
_NEW_CAPITAL = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_WITH_A_LETTER = regex.compile(r"\S*\p{L}\S*")
_FOR_LETTERS = str.maketrans("4@31!05$7", "aaeiiosst")


class Blocklist:
    """Only a whole word counts, as innocent names hold rude ones. A ``*`` at an entry's start or
    end lets the word go on there.

    Case, accents, spaces or marks between the letters, and digits for letters make no difference.
    """

    def __init__(self, entries: Iterable[str]) -> None:
        # Each is some letters, with whether they are at the start and at the end of a word.
        self._blocked = {
            (letters, starts, ends)
            for entry in entries
            if (letters := "".join(_words(entry)))
            for starts in {True, not entry.startswith("*")}
            for ends in {True, not entry.endswith("*")}
        }
        self._longest = max((len(letters) for letters, _, _ in self._blocked), default=0)

    def check(self, name: str) -> str:
        """Returns the name. Raises `Refused` if it has one of the words."""
        undisguised = _WITH_A_LETTER.sub(lambda word: word[0].translate(_FOR_LETTERS), name)
        if any(map(self._is_in, {name, _NEW_CAPITAL.sub(" ", name), undisguised})):
            raise refusal(Code.BAD_REQUEST, "name_blocked")
        return name

    def _is_in(self, name: str) -> bool:
        words = _words(name)
        letters, edges = "".join(words), set(itertools.accumulate(map(len, words), initial=0))
        for start in range(len(letters)):
            for end in range(start + 1, min(start + self._longest, len(letters)) + 1):
                starts, ends = start in edges, end in edges
                # The end of a first name and the start of a surname make no word.
                stands = (starts and ends) or edges.isdisjoint(range(start + 1, end))
                if stands and (letters[start:end], starts, ends) in self._blocked:
                    return True
        return False


def _words(text: str) -> list[str]:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFD", look(text)))
    return _WORD.findall(unicodedata.normalize("NFC", plain))
