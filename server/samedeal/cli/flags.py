"""Declaring flags, each of which is also a variable, and reading those that commands share."""

import os
import re
from pathlib import Path
from typing import Annotated, Any

import platformdirs
import typer

from samedeal.cli.failure import fail


def flag(name: str, meaning: str, panel: str | None = None, **bounds: Any) -> Any:  # noqa: ANN401
    variable = "SAMEDEAL_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=meaning, rich_help_panel=panel, **bounds)


DataDir = Annotated[Path | None, flag("data-dir", "Where the private Redis keeps the games.")]
RedisUrl = Annotated[str | None, flag("redis-url", "Use this Redis rather than a private one.")]
NoDownload = Annotated[bool, flag("no-download", "Never fetch a Redis server.")]
PublicUrl = Annotated[
    str | None, flag("public-url", "The address that players use, if behind a proxy.")
]


def ignore_service_links() -> None:
    """Kubernetes and Docker's links set NAME_PORT=tcp://... for a service, which is no flag."""
    for variable, value in list(os.environ.items()):
        if re.fullmatch(r"SAMEDEAL_(\w+_)?PORT", variable) and re.match(
            r"(tcp|udp|sctp)://", value
        ):
            del os.environ[variable]


def data_folder(given: Path | None) -> Path:
    return (given or platformdirs.user_data_path("samedeal")).expanduser()


def read_origin(url: str) -> str:
    """The URL as a browser would send it in `Origin`."""
    shape = r"(https?)://([^\s/?#@]+)/?"
    if not (parts := re.fullmatch(shape, url.strip().lower())):
        fail("--public-url should look like https://cards.example.org, with no path.", exit_code=2)
    scheme, host = parts.groups()
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def invitation_path(invitation: str) -> str:
    return f"/?invite={invitation}"
