"""Letting tasks that want the same thing have it in turn."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Turns:
    """A queue for each key, first come first served, which lasts only while someone is in it.

    It spares one worker's tasks from repeating or undoing each other's work. Other workers take no
    notice of it, so nothing may rely on it for being correct.
    """

    def __init__(self, at_once: int = 1) -> None:
        self._at_once = at_once
        self._queues: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    def at(self, *key: Hashable) -> asyncio.Semaphore:
        return self._queues.setdefault(key, asyncio.Semaphore(self._at_once))
