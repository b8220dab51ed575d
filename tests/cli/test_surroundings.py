"""Serving under Kubernetes, under WSL and on IPv6."""

import asyncio
import os
import re
import shlex
import sys
from pathlib import Path

import pytest
import typer

from samedeal.cli import app
from samedeal.cli.flags import ignore_service_links
from samedeal.cli.serving.listening import reached_at
from samedeal.web.edge.address import behind_wsl_nat
from tests.support.command import samedeal

DOCKERFILE = (Path(__file__).parents[2] / "Dockerfile").read_text()


def links_to(service, protocol="tcp"):
    """The variables that Kubernetes and Docker's links set for a service on port 8080."""
    url, port = f"{protocol}://127.0.0.1:8080", f"PORT_8080_{protocol.upper()}"
    values = {"PORT": url, port: url, f"{port}_PROTO": protocol, f"{port}_PORT": "8080"}
    values |= {f"{port}_ADDR": "127.0.0.1", "SERVICE_HOST": "127.0.0.1", "SERVICE_PORT": "8080"}
    values |= {"SERVICE_PORT_HTTP": "8080", "NAME": f"/web/{service}", "ENV_LANG": "C"}
    return {f"{service}_{name}".upper().replace("-", "_"): value for name, value in values.items()}


def variables_of(command):
    yield from (each.envvar for each in command.params)
    for inner in getattr(command, "commands", {}).values():
        yield from variables_of(inner)


@pytest.mark.parametrize("protocol", ["tcp", "udp", "sctp"])
def test_no_flag_is_set_by_a_link_to_a_service(monkeypatch, protocol):
    flags = set(filter(None, variables_of(typer.main.get_command(app))))
    # Any name that begins as a flag's does, such as samedeal-redis.
    services = {flag[: cut.start()] for flag in flags for cut in re.finditer("_|$", flag)}
    for service in services:
        for variable, value in links_to(service, protocol).items():
            monkeypatch.setenv(variable, value)
    assert "SAMEDEAL_PORT" in flags & os.environ.keys()
    ignore_service_links()
    assert not flags & os.environ.keys()


def test_a_link_is_not_taken_for_the_port():
    done = samedeal("serve", "--games", "snap", env=os.environ | links_to("samedeal"))
    # The games are read after the port, so this start gets past it without taking port 8080.
    assert "no game 'snap'" in done.stderr


async def test_the_images_health_check_finds_the_port(site):
    [check] = re.findall(r"^ +CMD python -c (.*)$", DOCKERFILE, re.MULTILINE)
    [code] = shlex.split(check)

    async def exit_code(code, port):
        variables = os.environ | {"SAMEDEAL_PORT": port}
        process = await asyncio.create_subprocess_exec(sys.executable, "-c", code, env=variables)
        return await process.wait()

    assert await exit_code(code, str(site.port)) == 0
    assert await exit_code(code.replace("8080", str(site.port)), "tcp://127.0.0.1:1") == 0


@pytest.mark.parametrize(
    ("bound", "addresses"),
    [
        ("0.0.0.0", ("127.0.0.1", None)),
        ("::", ("::1", None)),
        ("::1", ("::1", None)),
        ("192.168.1.5", ("192.168.1.5", "192.168.1.5")),
    ],
)
def test_only_addresses_that_it_listens_on_are_printed(bound, addresses):
    assert reached_at(bound, lan=False) == addresses


@pytest.mark.parametrize(("mode", "hidden"), [("nat", True), ("mirrored", False), ("wsl1", False)])
def test_wsl_hides_the_server_only_in_its_nat_mode(tmp_path, monkeypatch, mode, hidden):
    (tmp_path / "wslinfo").write_text(f'#!/bin/sh\n[ "$1" = --networking-mode ] && echo {mode}\n')
    (tmp_path / "wslinfo").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert behind_wsl_nat() == hidden
