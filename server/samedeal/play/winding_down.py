"""Ending a stopping worker's tasks."""

import asyncio
from collections.abc import Collection


async def wind_down(tasks: Collection[asyncio.Task[None]], within_s: float) -> None:
    """Waits that long at most for the tasks, and cancels those that have not finished."""
    if tasks:
        _, unfinished = await asyncio.wait(tasks, timeout=within_s)
        for task in unfinished:
            task.cancel()
