"""The modules that a pupil's program sees in place of this Python's own, or where it has none."""

import itertools
import ntpath
import operator
import os
import re
import sys
import types
from collections.abc import Callable
from functools import partial
from typing import Any

from . import keyboard, windows
from .marker import give_up

COLOURS = "BLACK RED GREEN YELLOW BLUE MAGENTA CYAN WHITE".split()


def module_of(module_name: str, /, **members: object) -> types.ModuleType:
    module = types.ModuleType(module_name)
    vars(module).update(members)
    return module


def view_of(real: types.ModuleType, **differences: object) -> types.ModuleType:
    """Python's own modules must still see the real system, so only the pupil's code is told of Windows."""

    class View(types.ModuleType):
        def __getattribute__(self, name: str) -> Any:
            return differences[name] if name in differences else getattr(real, name)

        def __setattr__(self, name: str, value: object) -> None:
            setattr(real, name, value)

    View.__name__ = "module"
    return View(real.__name__)


def do_nothing(*args: object, **options: object) -> None:
    pass


def msvcrt() -> types.ModuleType:
    def getwch() -> str:
        reply = keyboard.read_line()
        return (reply or "\r") if len(reply) <= 1 else give_up("a reply that is read one key at a time")

    def getch() -> bytes:
        return getwch().encode()

    # A key is there every other time, which ends a loop that waits for one and a loop that discards them.
    kbhit = partial(next, itertools.cycle([False, True]))
    return module_of("msvcrt", getch=getch, getche=getch, getwch=getwch, getwche=getwch, kbhit=kbhit)


def winsound() -> types.ModuleType:
    def beep(frequency: int, duration: int) -> None:
        if not 37 <= operator.index(frequency) <= 32767:
            raise ValueError("frequency must be in 37 thru 32767")
        windows.sleep(operator.index(duration) / 1000)

    def play_sound(sound: object, flags: int) -> None:
        pass

    flags = [
        *(f"SND_{name}" for name in "ALIAS ASYNC FILENAME LOOP MEMORY NODEFAULT NOSTOP NOWAIT PURGE".split()),
        *(f"MB_{name}" for name in "OK ICONASTERISK ICONEXCLAMATION ICONHAND ICONQUESTION".split()),
    ]
    constants = dict.fromkeys(flags, 0)
    return module_of("winsound", Beep=beep, PlaySound=play_sound, MessageBeep=do_nothing, **constants)


def colorama() -> types.ModuleType:
    def codes(numbers: dict[str, int], offset: int = 0) -> types.SimpleNamespace:
        return types.SimpleNamespace({name: f"\x1b[{number + offset}m" for name, number in numbers.items()})

    dark = {colour: 30 + nth for nth, colour in enumerate(COLOURS)}
    colours = {**dark, **{f"LIGHT{name}_EX": number + 60 for name, number in dark.items()}, "RESET": 39}
    styles = codes({"BRIGHT": 1, "DIM": 2, "NORMAL": 22, "RESET_ALL": 0})
    functions = dict.fromkeys(["init", "deinit", "reinit", "just_fix_windows_console"], do_nothing)
    return module_of("colorama", Fore=codes(colours), Back=codes(colours, 10), Style=styles, **functions)


def termcolor() -> types.ModuleType:
    def colored(text: object, color: object = None, on_color: object = None, attrs: object = None) -> str:
        return str(text)

    def cprint(
        text: object, color: object = None, on_color: object = None, attrs: object = None, **options: Any
    ) -> None:
        print(text, **options)

    return module_of("termcolor", colored=colored, cprint=cprint)


class WindowsLibrary:
    """Calls that only set up the window succeed."""

    def __getattr__(self, name: str) -> Any:
        if name.lower() in ("kernel32", "user32"):
            return self
        if not re.search(r"^[GS]etConsole|StdHandle|ShowWindow|Beep", name):
            give_up(f"the Windows function {name}")
        return self

    def __call__(self, *args: object) -> int:
        return 1


def ctypes() -> types.ModuleType:
    def from_real(name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(__import__("ctypes"), name)

    def load(name: str, **options: object) -> WindowsLibrary:
        return WindowsLibrary()

    return module_of("ctypes", windll=WindowsLibrary(), WinDLL=load, __getattr__=from_real)


def platform() -> types.ModuleType:
    return view_of(__import__("platform"), system=lambda: "Windows")


paths = view_of(os.path, expandvars=ntpath.expandvars, expanduser=ntpath.expanduser)
system = view_of(os, name="nt", linesep="\r\n", path=paths)
interpreter = view_of(sys, platform="win32")
# These take the place of a module that is here.
REPLACED: dict[str, Callable[[], types.ModuleType]] = {
    "os": lambda: system,
    "posixpath": lambda: paths,
    "sys": lambda: interpreter,
    "platform": platform,
}
# These are used unless the pupil has handed in a module of that name.
ADDED = {make.__name__: make for make in (msvcrt, winsound, colorama, termcolor)}
