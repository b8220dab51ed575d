"""The web client's files, held in memory and compressed once.

They are served under a hash of them all, so a page never mixes two versions.
"""

import fnmatch
import functools
import gzip
import hashlib
import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import msgspec
from aiohttp import hdrs, web

from samedeal.web.catalogue_parts import keys_in, parts
from samedeal.words import LANGUAGES, in_language, sections

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_MANIFEST = "manifest.webmanifest"
_ALREADY_COMPRESSED = (".jpg", ".png")
_STATIC_IMPORT = re.compile(rb'^(?:import |export |} ).*"(\.[^"]+\.js)";$', re.MULTILINE)
_INDENT = re.compile(rb"^ +", re.MULTILINE)
_COMMENT_LINES = re.compile(rb"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True, slots=True)
class Asset:
    content_type: str
    plain: bytes
    gzipped: bytes | None

    @classmethod
    def of(cls, suffix: str, content: bytes) -> Self:
        gzipped = None if suffix in _ALREADY_COMPRESSED else gzip.compress(content, mtime=0)
        return cls(_TYPES[suffix], content, gzipped)

    def response(self, request: web.Request, cache_control: str) -> web.Response:
        response = web.Response(body=self.plain, content_type=self.content_type)
        response.headers[hdrs.CACHE_CONTROL] = cache_control
        if self.gzipped:
            response.charset = "utf-8"
            response.headers[hdrs.VARY] = hdrs.ACCEPT_ENCODING
            if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
                response.body = self.gzipped
                response.headers[hdrs.CONTENT_ENCODING] = "gzip"
        return response


@dataclass(frozen=True, slots=True)
class Assets:
    prefix: str
    files: Mapping[str, Asset]

    @classmethod
    @functools.cache
    def load(cls, root: Path) -> Self:
        files = {
            path.relative_to(root).as_posix(): Asset.of(path.suffix, _compact(path))
            for path in sorted(root.rglob("*"))
            if path.suffix in _TYPES and path.suffix != ".json"
        }
        files = _with_words(_with_styles_joined(files))
        version = hashlib.sha256()
        for name, file in files.items():
            version.update(name.encode() + file.plain)
        return cls(f"/static/{version.hexdigest()[:12]}", files)

    def imported_by(self, module: str) -> list[str]:
        """A module and all that it needs to start. What it imports on demand is left out."""
        return _imported_by(self.files, [module])


def _with_styles_joined(files: Mapping[str, Asset]) -> dict[str, Asset]:
    """One request rather than dozens that each hold up the first paint, and one for the rest."""
    joined = {name: file for name, file in files.items() if not name.endswith(".css")}
    for sheet, folder in (("styles.css", "styles"), ("later.css", "styles/later")):
        styles = (file.plain for name, file in files.items() if posixpath.dirname(name) == folder)
        joined[sheet] = Asset.of(".css", b"\n".join(styles))
    return joined


def _with_words(files: dict[str, Asset]) -> dict[str, Asset]:
    """Adds each language's manifest, and its catalogue in two parts."""
    starts = ["main.js", "open-table.js", *fnmatch.filter(files, "games/*/descriptor.js")]
    keys = keys_in(files[name].plain for name in _imported_by(files, starts))
    manifest = msgspec.json.decode(files.pop(_MANIFEST).plain)
    for language in LANGUAGES:
        words = {"lang": language, "description": in_language(language, "page.app_description")}
        made = (manifest | words, *parts(sections(language), keys))
        names = f"{language}.webmanifest", f"i18n/{language}.json", f"i18n/later/{language}.json"
        for name, content in zip(names, made, strict=True):
            files[name] = Asset.of(Path(name).suffix, msgspec.json.encode(content))
    return files


def _imported_by(files: Mapping[str, Asset], modules: Sequence[str]) -> list[str]:
    found = list(modules)
    for name in found:
        found += (each for each in _imports(name, files[name].plain) if each not in found)
    return found


@functools.cache
def _imports(module: str, source: bytes) -> tuple[str, ...]:
    paths = _STATIC_IMPORT.findall(source)
    return tuple(posixpath.normpath(f"{module}/../{path.decode()}") for path in paths)


def _compact(path: Path) -> bytes:
    """A file without what only its authors need. Comments would be a fifth of the first load.

    Indents go, and any comment that has its lines to itself. The lines stay, so that a browser's
    error still gives the line number of the source.
    """
    content = path.read_bytes()
    if path.suffix in (".js", ".css"):
        content = _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)
        return _INDENT.sub(b"", content)
    return content
