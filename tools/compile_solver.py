"""The build hook that compiles the solver into a wheel, if SAMEDEAL_COMPILE_SOLVER is 1.

hatch-mypyc does not fit: it expects all packages in one folder, and it builds in the checkout,
where the extensions that it leaves would be imported instead of the source.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_SWITCH = "SAMEDEAL_COMPILE_SOLVER"


def _asked() -> bool:
    """A value that is not understood must not pass for off, or the host would never notice."""
    value = os.environ.get(_SWITCH) or "0"
    if value not in ("0", "1"):
        raise SystemExit(f"{_SWITCH} must be 1 or 0, not {value!r}.")
    return value == "1"


# Every install loads this with whichever hatchling is newest, so it names no type parameters.
class CompileSolver(BuildHookInterface):  # type: ignore[type-arg]
    """Its `modules` in pyproject.toml are paths in the `samedeal` package."""

    _scratch: TemporaryDirectory[str] | None = None

    def dependencies(self) -> list[str]:
        if not _asked():
            return []
        # Installers do not apply constraints to a build, and only the pinned mypyc is tested.
        pins = Path(self.root, "constraints.txt").read_text().splitlines()
        return [*(pin for pin in pins if pin.startswith("mypy==")), "setuptools"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or not _asked():
            return
        self._scratch = TemporaryDirectory()
        folder = Path(self._scratch.name)
        shutil.copytree(Path(self.root, "server", "samedeal"), folder / "samedeal")
        _compile(folder, [f"samedeal/{module}" for module in self.config["modules"]])

        # The modules' code is in one library at the top, and each module has a stub that loads it.
        pattern = f"*{sysconfig.get_config_var('EXT_SUFFIX')}"
        for extension in (*folder.glob(pattern), *(folder / "samedeal").rglob(pattern)):
            build_data["force_include"][str(extension)] = extension.relative_to(folder).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            self._scratch.cleanup()


def _compile(folder: Path, modules: list[str]) -> None:
    # The server's dependencies are not installed for a build, so mypy cannot check their users.
    leniently = ["--ignore-missing-imports", "--follow-imports=silent"]
    command = [sys.executable, "-m", "mypyc", *leniently, *modules]
    environment = {"MYPYC_DEBUG_LEVEL": "0", **os.environ}
    if subprocess.run(command, cwd=folder, env=environment).returncode:
        raise SystemExit(
            "The solver did not compile. That needs a C compiler and Python's headers. "
            f"Without {_SWITCH}, neither is needed."
        )
