"""Search processes that start at once, for the sites that run inside a test's own process."""

import multiprocessing
from types import SimpleNamespace

import pytest

from samedeal.play.searches import child, jobs, processes
from tests.support.forked import PRELOADED


@pytest.fixture(scope="session", autouse=True)
def _forked_searches():
    """Each is a copy of a process that has imported the solver, which is most of what one costs.

    The servers that `tests.support.command` starts spawn theirs, as in production.
    """
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(
        ["concurrent.futures.process", child.__name__, jobs.__name__, *PRELOADED]
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(processes, "multiprocessing", SimpleNamespace(get_context=lambda _: context))
        yield
