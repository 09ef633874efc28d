"""Makes this Python look like one on a school's Windows computer."""

import getpass
import os
import re
import subprocess
import sys
import time
from typing import Any, NoReturn

from . import keyboard, threads
from .doubt import imitate
from .marker import give_up, stop
from .patching import patch

USER = "pupil"
PROFILE = rf"C:\Users\{USER}"
ENVIRONMENT = {
    "APPDATA": rf"{PROFILE}\AppData\Roaming",
    "COMPUTERNAME": "SCHOOL-PC",
    "HOMEDRIVE": "C:",
    "HOMEPATH": PROFILE.removeprefix("C:"),
    "LOCALAPPDATA": rf"{PROFILE}\AppData\Local",
    "ONEDRIVE": rf"{PROFILE}\OneDrive",
    "OS": "Windows_NT",
    "PATH": r"C:\Windows\system32;C:\Windows",
    "TEMP": rf"{PROFILE}\AppData\Local\Temp",
    "TMP": rf"{PROFILE}\AppData\Local\Temp",
    "USERDOMAIN": "SCHOOL",
    "USERNAME": USER,
    "USERPROFILE": PROFILE,
    # Windows has no HOME, but this Python finds `~` by it, and a pupil with a Mac has one.
    "HOME": f"/C:/Users/{USER}",
}
FOLDERS = "Desktop Documents Downloads OneDrive AppData/Roaming AppData/Local/Temp".split()
# These only change the window or wait, so nothing is lost when they do nothing.
WINDOW_COMMANDS = {"", "cls", "clear", "color", "title", "mode", "chcp", "timeout"}
# The other codes of a date's format differ from one computer to another.
COMMON_DATE_CODES = set("aAbBdfHIjmMpSUwWyY%")
# Each call costs memory, so a higher limit would turn a recursion that never ends into a lack of memory.
DEEPEST_RECURSION = 20_000
LONGEST_SLEEP = 2**63 / 1e9

clock = os.open("/dev/clock", os.O_WRONLY)
real_strftime = time.strftime
set_recursion_limit = sys.setrecursionlimit
usual_environment: dict[bytes, bytes] = {}


def sleep(length: object, /) -> None:
    """A pause moves the clock on, and takes no time."""
    if not isinstance(length, (int, float)):
        raise TypeError(f"'{type(length).__name__}' object cannot be interpreted as an integer or float")
    # The length is read as a plain float, so that a random pause is not taken for a throw.
    seconds = float.__add__(0.0, length)
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    if seconds > LONGEST_SLEEP:
        raise OverflowError("sleep length is too large")
    os.write(clock, repr(seconds).encode())
    threads.after_sleep(seconds)


def obey(command: str) -> int:
    """No command does anything here, except that `pause` is a prompt."""
    if re.search(r"\.pyw?\b", command, re.IGNORECASE):
        give_up("a command that starts another Python program")
    for part in re.split(r"[&|;]+", command):
        name = "".join(re.findall(r"\w+", part)[:1]).lower()
        if name == "pause":
            keyboard.read_line("Press any key to continue . . . ")
        elif name not in WINDOW_COMMANDS:
            imitate(f"the command {name[:40]}")
    return 0


def system(command: object) -> int:
    if not isinstance(command, str):
        raise TypeError(f"system() argument 'command' must be str, not {type(command).__name__}")
    return obey(command)


def startfile(filepath: str | os.PathLike[str], operation: str = "open") -> None:
    os.stat(filepath)
    if os.fspath(filepath).lower().endswith((".py", ".pyw", ".bat")):
        give_up("a command that starts another program")


def call_command(args: object, **options: object) -> int:
    return obey(str(args))


def run_command(args: str, **options: object) -> subprocess.CompletedProcess[str]:
    return subprocess.CompletedProcess(args, obey(str(args)), "", "")


def strftime(pattern: Any, /, *moment: Any) -> str:
    for code in re.findall("%(.?)", str(pattern)):
        if code not in COMMON_DATE_CODES:
            imitate(f"the date format {str(pattern)[:40]}")
    return real_strftime(pattern, *moment)


def get_terminal_size(fd: int = 1, /) -> os.terminal_size:
    return os.terminal_size((80, 24))


def user_name() -> str:
    return USER


def exit_at_once(status: int) -> NoReturn:
    stop({"type": "finished"}, flushes=False)


def setrecursionlimit(limit: Any, /) -> None:
    set_recursion_limit(min(limit, DEEPEST_RECURSION) if isinstance(limit, int) else limit)


def start_run() -> None:
    set_recursion_limit(1000)
    if vars(os.environ)["_data"] != usual_environment:
        os.environ.clear()
        os.environ.update(ENVIRONMENT)


def install() -> None:
    def encodekey(name: str) -> bytes:
        return os.fsencode(name).upper()

    os.environ.clear()
    # The names of variables have no case on Windows.
    patch(os.environ, encodekey=encodekey)
    os.environ.update(ENVIRONMENT)
    usual_environment.update(vars(os.environ)["_data"])
    for folder in FOLDERS:
        os.makedirs(f"{PROFILE}/{folder}")
    patch(time, sleep=sleep, strftime=strftime, clock=time.perf_counter)
    patch(os, system=system, startfile=startfile, get_terminal_size=get_terminal_size)
    patch(os, getlogin=user_name, _exit=exit_at_once)
    patch(getpass, getuser=user_name)
    patch(subprocess, call=call_command, check_call=call_command, run=run_command)
    patch(sys, setrecursionlimit=setrecursionlimit)
