"""An installed SameDeal serves the whole site, far from the checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import serve

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


@pytest.fixture
def repository(tmp_path):
    """The files that git would keep, committed to a repository of their own."""
    copy = tmp_path / "repository"
    shutil.copytree(
        ROOT, copy, ignore=shutil.ignore_patterns(".git", ".venv", "node_modules", ".*cache")
    )
    run("git", "init", "--quiet", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run(
        "git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-qm.", cwd=copy
    )
    return copy


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_an_install_serves_the_site_and_plays(stack, tmp_path, repository, redis_url, source):
    uv = (sys.executable, "-m", "uv", "--quiet")
    if source == "wheel":
        run(*uv, "build", "--out-dir", tmp_path, cwd=repository)
    package = next(tmp_path.glob("*.whl"), f"git+{repository.as_uri()}")
    run(*uv, "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    pins = ROOT / "constraints.txt"
    run(*uv, "pip", "install", "--python", "venv", "-c", pins, package, cwd=tmp_path)
    shutil.rmtree(repository)

    command = [tmp_path / "venv" / "bin" / "samedeal"]
    served = await serve(
        stack, "--port", 0, "--redis-url", redis_url, command=command, cwd=tmp_path
    )
    page = await (await served.site.http("GET", "/")).text()
    paths = set(re.findall(r'"(/static/[^"]+)"', page))
    prefix = min(paths, key=len).rpartition("/")[0]
    client = ROOT / "client_web" / "samedeal_web"
    paths |= {f"{prefix}/{module.relative_to(client)}" for module in client.rglob("*.js")}
    assert {(await served.site.http("GET", path)).status for path in paths} == {200}
    client = await served.site.client()
    assert (await client.tap((await client.solo("tripeaks")).table, "draw")).seq == 1
