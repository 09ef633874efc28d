"""Every way in which a program reads the keyboard becomes a prompt for the marker."""

import builtins
import getpass
import io
import sys
from collections.abc import Buffer
from typing import Any

from . import threads
from .marker import ask, calling_places
from .patching import patch

real_input: Any = input


def read_line(prompt: object = "") -> str:
    """The calling lines are sent too, since a program may ask every question through one helper function."""
    threads.before_prompt()
    return ask(type="prompt", text=str(prompt), places=calling_places(3))


def scripted_input(*args: object, **options: object) -> str:
    # The real function raises the errors for wrong arguments, and reads any text that replaces stdin.
    if options or len(args) > 1 or isinstance(sys.stdin, io.StringIO):
        return real_input(*args, **options)
    return read_line(*args)


def ask_password(prompt: str = "Password: ", stream: object = None, *, echo_char: object = None) -> str:
    return read_line(prompt)


class Keyboard(io.RawIOBase):
    name = "<stdin>"
    waiting = b""

    def readable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Buffer, /) -> int:
        space = memoryview(buffer)
        typed = self.waiting or f"{read_line()}\n".encode()
        taken, self.waiting = typed[: len(space)], typed[len(space) :]
        space[: len(taken)] = taken
        return len(taken)


def start_run() -> None:
    keyboard = io.TextIOWrapper(io.BufferedReader(Keyboard(), 256), "utf-8")
    patch(sys, stdin=keyboard, __stdin__=keyboard)


def install() -> None:
    patch(builtins, input=scripted_input)
    patch(getpass, getpass=ask_password)
