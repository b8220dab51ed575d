"""Room codes: six letters that are easy to say. Without vowels they spell no words."""

import hashlib
import re
import unicodedata

from samedeal.words import refusal
from samedeal_protocol import Code, Refused

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTH = 6
_CODE = re.compile(f"[{_LETTERS}]{{{_LENGTH}}}")
# These read as a slur or an oath all the same, and a code is shown in large type.
_OFFENSIVE = re.compile("KKK|XXX|F[CK]K|NG[GR]|SHT|CNT|DCK|FGT|WTF|FDP|HDP|NTM|PQP|BDSM")
_IN_LINK = re.compile(r"/r/(\w+)", re.IGNORECASE)


def no_such_room() -> Refused:
    return refusal(Code.NOT_FOUND, "no_such_room")


def make_code(entropy: bytes) -> str:
    number = int.from_bytes(entropy)
    code = "".join(_LETTERS[number // len(_LETTERS) ** n % len(_LETTERS)] for n in range(_LENGTH))
    return make_code(hashlib.sha256(entropy).digest()) if _OFFENSIVE.search(code) else code


def read_code(text: str) -> str:
    """The code in what someone typed or pasted. Raises `Refused` if there is none."""
    text = unicodedata.normalize("NFKC", text)
    link = _IN_LINK.search(text)
    code = "".join(filter(str.isalnum, link[1] if link else text)).upper()
    if not _CODE.fullmatch(code):
        raise no_such_room()
    return code
