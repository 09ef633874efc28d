"""This Python has one thread, so another's work is done when the program waits for it."""

import asyncio
import threading
from contextlib import suppress
from typing import NoReturn

from .doubt import imitate
from .marker import give_up
from .patching import patch

# A timer that is longer than this is taken for a time limit, and the marker replies before it.
SECONDS_TO_REPLY = 3

# Each thread that has started and not yet run, with the seconds that the program has slept since.
waiting: dict[threading.Thread, float] = {}


def start(self: threading.Thread) -> None:
    if vars(self).get("_was_started"):
        raise RuntimeError("threads can only be started once")
    patch(self, _was_started=True)
    imitate("threads")
    waiting[self] = 0


def join(self: threading.Thread, timeout: float | None = None) -> None:
    if not vars(self).get("_was_started"):
        raise RuntimeError("cannot join thread before it is started")
    if waiting.pop(self, None) is not None:
        with suppress(SystemExit):
            self.run()


def is_alive(self: threading.Thread) -> bool:
    if self in waiting and not isinstance(self, threading.Timer):
        join(self)
    return self in waiting and is_wanted(self)


def is_wanted(thread: threading.Thread) -> bool:
    return not (isinstance(thread, threading.Timer) and thread.finished.is_set())


def after_sleep(seconds: float) -> None:
    for thread in list(waiting):
        if isinstance(thread, threading.Timer) and thread in waiting:
            waiting[thread] += seconds
            if waiting[thread] >= thread.interval:
                join(thread)


def before_prompt() -> None:
    for thread in filter(is_wanted, waiting):
        if not isinstance(thread, threading.Timer) or thread.interval <= SECONDS_TO_REPLY:
            give_up("threads that run side by side")


def before_exit() -> None:
    before_prompt()
    for timer in [thread for thread in waiting if not thread.daemon]:
        join(timer)


def install() -> None:
    def event_loop(*args: object, **options: object) -> NoReturn:
        give_up("asyncio")

    patch(threading.Thread, start=start, join=join, is_alive=is_alive, isAlive=is_alive)
    patch(asyncio, run=event_loop, get_event_loop=event_loop, new_event_loop=event_loop)
