"""An installed SameDeal serves the whole site, far from the checkout, with either solver."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from pathlib import Path

import pytest

from samedeal.engine.games import GAMES
from tests.solver.answers import answers
from tests.support.command import serve

ROOT = Path(__file__).parents[2]
EXTENSION = sysconfig.get_config_var("EXT_SUFFIX")
UV = (sys.executable, "-m", "uv")
PURE = {"SAMEDEAL_COMPILE_SOLVER": ""}
# Optimising the C would take most of the time.
COMPILED = {"SAMEDEAL_COMPILE_SOLVER": "1", "MYPYC_OPT_LEVEL": "0"}

pytestmark = pytest.mark.slow


def run(*command, cwd, env=PURE):
    """The lines that it prints."""
    done = subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return (done.stdout + done.stderr).splitlines()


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


def install(*package, cwd, env=PURE):
    """Into a new environment, whose folder of commands it returns."""
    run(*UV, "venv", "--python", sys.executable, "venv", cwd=cwd)
    pins = ROOT / "constraints.txt"
    run(*UV, "pip", "install", "--python", "venv", "-c", pins, *package, cwd=cwd, env=env)
    return cwd / "venv" / "bin"


async def client_of_the_whole_site(stack, command, redis_url, cwd):
    served = await serve(stack, "--port", 0, "--redis-url", redis_url, command=[command], cwd=cwd)
    page = await (await served.site.http("GET", "/")).text()
    paths = set(re.findall(r'"(/static/[^"]+)"', page))
    prefix = min(paths, key=len).rpartition("/")[0]
    client = ROOT / "client_web" / "samedeal_web"
    paths |= {f"{prefix}/{module.relative_to(client)}" for module in client.rglob("*.js")}
    assert {(await served.site.http("GET", path)).status for path in paths} == {200}
    return await served.site.client()


def files_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return set(archive.namelist())


def listed_for_compiling():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    modules = project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["modules"]
    return {f"samedeal/{module}".replace(".py", EXTENSION) for module in modules}


async def test_an_install_from_git_serves_and_plays(stack, tmp_path, repository, redis_url):
    samedeal = install(f"git+{repository.as_uri()}", cwd=tmp_path) / "samedeal"
    shutil.rmtree(repository)

    assert "solver: pure Python" in run(samedeal, "--version", cwd=tmp_path)
    client = await client_of_the_whole_site(stack, samedeal, redis_url, tmp_path)
    assert (await client.tap((await client.solo("tripeaks")).table, "draw")).seq == 1


@pytest.mark.timeout(600)
async def test_a_compiled_wheel_answers_as_the_source_does(stack, tmp_path, repository, redis_url):
    """One test checks it all, because compiling is slow."""
    run(*UV, "build", "--wheel", "--out-dir", tmp_path, cwd=repository, env=COMPILED)
    [compiled] = tmp_path.glob("*.whl")
    assert not compiled.name.endswith("-any.whl")
    assert not list(repository.rglob(f"*{EXTENSION}"))

    # By way of a source distribution, as for a release.
    run(*UV, "build", "--out-dir", tmp_path, cwd=repository)
    [pure] = tmp_path.glob("*-py3-none-any.whl")
    [library] = (name for name in files_in(compiled) if name.endswith(f"__mypyc{EXTENSION}"))
    assert files_in(compiled) - {library} - files_in(pure) == listed_for_compiling()
    assert files_in(pure) < files_in(compiled)

    commands = install(compiled, cwd=tmp_path)
    shutil.rmtree(repository)
    samedeal, python = commands / "samedeal", (commands / "python", "-I")
    assert "solver: compiled" in run(samedeal, "--version", cwd=tmp_path)
    assert run(*python, ROOT / "tests/solver/answers.py", cwd=tmp_path) == answers()
    assert run(*python, ROOT / "tests/solver/interrupted.py", cwd=tmp_path) == ["cut short"]

    client = await client_of_the_whole_site(stack, samedeal, redis_url, tmp_path)
    for game in GAMES:
        table = (await client.solo(game, seed="test-0")).table
        # The position is pickled on its way to a search process.
        assert (await client.tap(table, await client.hint(table))).seq == 1


def test_an_editable_install_is_never_compiled(tmp_path, repository):
    commands = install("--editable", repository, cwd=tmp_path, env=COMPILED)
    assert "solver: pure Python" in run(commands / "samedeal", "--version", cwd=tmp_path)


def test_a_value_that_is_neither_on_nor_off_stops_the_build(repository):
    with pytest.raises(AssertionError, match="SAMEDEAL_COMPILE_SOLVER must be 1 or 0"):
        run(*UV, "build", "--wheel", cwd=repository, env={"SAMEDEAL_COMPILE_SOLVER": "yes"})
