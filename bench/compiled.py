"""A second process that has this checkout's solver compiled, to measure beside the pure one."""

import multiprocessing
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from samedeal.solver.build import is_compiled

ROOT = Path(__file__).parents[1]


@contextmanager
def compiled_process() -> Iterator[Executor]:
    with TemporaryDirectory() as folder:
        print("Compiling the solver ...", file=sys.stderr)
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
        environment = os.environ | {"SAMEDEAL_COMPILE_SOLVER": "1"}
        subprocess.run([*install, folder, ROOT], env=environment, check=True)
        # A spawned process imports everything anew, by the path that this one has at that moment.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            sys.path.insert(0, folder)
            answer = process.submit(is_compiled)
            sys.path.remove(folder)
            if not answer.result():
                raise SystemExit("The second process did not get the compiled solver.")
            yield process
