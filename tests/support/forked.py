"""The `samedeal` command in a copy of a process that has imported it, which is most of its cost."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

PRELOADED = [
    "samedeal.cli",
    "samedeal.cli.offline.admin_action",
    "samedeal.cli.offline.backup_progress",
]


def run_forked(args, timeout):
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        given = (list(map(str, args)), outputs, dict(os.environ))
        process = multiprocessing.get_context("forkserver").Process(target=_command, args=given)
        process.start()
        process.join(timeout)
        if process.exitcode is None:
            process.kill()
            raise subprocess.TimeoutExpired(args, timeout)
        return subprocess.CompletedProcess(args, process.exitcode, *map(Path.read_text, outputs))


def _command(args, outputs, environment):
    from samedeal.cli import main

    for descriptor, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = args
    main()
