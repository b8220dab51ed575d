"""The web client's files, held in memory and compressed once.

They are served under a hash of them all, so a page never mixes two versions.
"""

import functools
import gzip
import hashlib
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import msgspec
from aiohttp import hdrs, web

from samedeal.words import LANGUAGES, catalogue_file, in_language, sections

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
        # One request rather than a dozen that each hold up the first paint.
        styles = b"\n".join(file.plain for name, file in files.items() if name.endswith(".css"))
        files = {name: file for name, file in files.items() if not name.endswith(".css")}
        files["styles.css"] = Asset.of(".css", styles)
        manifest = msgspec.json.decode(files.pop(_MANIFEST).plain)
        for language in LANGUAGES:
            words = {"lang": language, "description": in_language(language, "page.app_description")}
            own = msgspec.json.encode(manifest | words)
            files[f"{language}.webmanifest"] = Asset.of(".webmanifest", own)
            files[catalogue_file(language)] = Asset.of(
                ".json", msgspec.json.encode(sections(language))
            )

        version = hashlib.sha256()
        for name, file in files.items():
            version.update(name.encode() + file.plain)
        return cls(f"/static/{version.hexdigest()[:12]}", files)

    def imported_by(self, module: str) -> list[str]:
        """A module and all that it needs to start. What it imports on demand is left out."""
        found = [module]
        for name in found:
            for imported in _imports(name, self.files[name].plain):
                if imported not in found:
                    found.append(imported)
        return found


@functools.cache
def _imports(module: str, source: bytes) -> tuple[str, ...]:
    paths = _STATIC_IMPORT.findall(source)
    return tuple(posixpath.normpath(f"{module}/../{path.decode()}") for path in paths)


def _compact(path: Path) -> bytes:
    """A file without what only its authors need. Comments would be a fifth of the first load.

    Only a comment that has its lines to itself goes, and the lines stay, so that a browser's error
    still gives the line number of the source.
    """
    content = path.read_bytes()
    if path.suffix in (".js", ".css"):
        return _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)
    return content
