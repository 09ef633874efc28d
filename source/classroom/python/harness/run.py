"""Runs a pupil's program with scripted input and dice. It talks to sandbox.ts in JSON through /dev/marker."""

import builtins
import getpass
import io
import json
import math
import os
import random
import subprocess
import sys
import time
import types
import warnings
import weakref
from typing import IO, Any, TypedDict

from . import dice
from .patching import patch

HOME = "/pupil"
LONGEST_FILE = 100_000

# messages.ts has the schema of each way in which a run can end.
type Ending = dict[str, object]

marker = os.open("/dev/marker", os.O_RDWR)
real_open = io.open
open_files: weakref.WeakSet[IO[Any]] = weakref.WeakSet()
compiled: dict[str, types.CodeType] = {}
clock = 0.0
screen: io.TextIOWrapper


class Place(TypedDict):
    file: str
    line: int


class Stop(BaseException):
    """Ends a run once the marker has seen enough. A pupil's `except Exception` cannot catch it."""


def tell(**message: object) -> None:
    if not screen.closed:
        screen.flush()
    os.write(marker, json.dumps(message).encode())


def ask(**message: object) -> Any:
    """Returns the marker's reply. The marker replies null when it wants the run to end."""
    tell(**message)
    reply = json.loads(os.read(marker, 4096))
    if reply is None:
        finish({"type": "stopped"})
        raise Stop
    return reply


def place_of(filename: str, line: int | None) -> Place:
    return {"file": filename.removeprefix(HOME + "/"), "line": line or 0}


def scripted_input(prompt: object = "") -> str:
    """The calling lines are sent too, since a program may ask every question through one helper function."""
    places: list[Place] = []
    frame = sys._getframe()  # pyright: ignore[reportPrivateUsage]
    while frame and len(places) < 3:
        if frame.f_code.co_filename.startswith(HOME):
            places.append(place_of(frame.f_code.co_filename, frame.f_lineno))
        frame = frame.f_back
    tick(2)
    return ask(type="prompt", text=str(prompt), places=places)


class Keyboard(io.TextIOBase):
    """Stands in for sys.stdin. The marker looks for this class's name in error messages."""

    def readline(self, size: int = -1) -> str:
        return scripted_input() + "\n"


def tracked_open(file: str | os.PathLike[str] | int, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
    # A folder such as C:/Users/asha exists on the pupil's own computer, so it is made here too.
    if isinstance(file, (str, os.PathLike)) and set(mode) & set("wax"):
        folder = os.path.dirname(file)
        if os.path.isabs(folder) or ":" in folder:
            os.makedirs(folder, exist_ok=True)
    opened: IO[Any] = real_open(file, mode, *args, **options)
    open_files.add(opened)
    return opened


def tick(seconds: float = 0.25) -> float:
    """The clock moves on whenever it is read, so that a loop that waits for a time soon ends."""
    global clock
    clock += seconds
    return clock


def imitate_a_desktop() -> None:
    """Lets a program written for a desktop run here. Pauses take no time, and commands such as `cls` pass."""

    def ask_password(prompt: str = "Password: ", stream: object = None) -> str:
        return scripted_input(prompt)

    def sleep(seconds: float) -> None:
        tick(seconds)

    def system(command: str) -> int:
        return 0

    def startfile(path: str) -> None:
        pass

    def get_terminal_size(fd: int = 1) -> os.terminal_size:
        return os.terminal_size((80, 24))

    def call_command(*args: object, **options: object) -> int:
        return 0

    def run_command(*args: str, **options: object) -> subprocess.CompletedProcess[str]:
        return subprocess.CompletedProcess(args, 0, "", "")

    patch(builtins, input=scripted_input, open=tracked_open)
    patch(io, open=tracked_open)
    patch(getpass, getpass=ask_password)
    patch(time, sleep=sleep, time=tick, monotonic=tick, perf_counter=tick, clock=tick)
    patch(os, system=system, startfile=startfile, get_terminal_size=get_terminal_size, _exit=sys.exit)
    patch(subprocess, call=call_command, run=run_command)
    for bridge in [name for name in sys.modules if "pyodide" in name or name == "js"]:
        del sys.modules[bridge]
    sys.meta_path[:] = [finder for finder in sys.meta_path if "pyodide" not in type(finder).__module__]
    sys.path[:] = [path for path in sys.path if path.startswith("/lib")]
    sys.dont_write_bytecode = True
    warnings.simplefilter("ignore")


def read_as_text(path: str) -> str:
    """The marker searches saved files as text, so a database or a pickle is turned into text first."""
    with real_open(path, "rb") as file:
        data = file.read(LONGEST_FILE)
    if data.startswith(b"SQLite format 3"):
        import sqlite3

        database = sqlite3.connect(f"file:{path}?immutable=1", uri=True)
        rows = [row for row in database.iterdump() if row.startswith("INSERT")]
        database.close()
        return "\n".join(rows)
    if data.startswith(b"\x80"):
        import pickle

        stream = io.BytesIO(data)
        items: list[str] = []
        while stream.tell() < len(data):
            items.append(json.dumps(pickle.load(stream), default=vars))
        return "\n".join(items)
    return data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8", "replace")


def finish(ending: Ending) -> None:
    """Tells the marker how the run ended, and what is in each file that the program changed."""
    # Python would flush at exit any file that the program forgot to close.
    for file in list(open_files):
        try:
            file.flush()
        except OSError, ValueError:
            pass
    tell(type="changes")
    files: list[dict[str, str]] = []
    for path in json.loads(os.read(marker, 65536)):
        try:
            text = read_as_text(path)
        except Exception:
            text = "\ufffd"
        files.append({"name": path.removeprefix(HOME + "/"), "text": text})
    tell(type="end", ending=ending, files=files)


def describe_crash(error: BaseException, main: str) -> Ending:
    """The place is the innermost line of the pupil's own code, since a library's line would not help them."""
    place, message = place_of(main, 0), str(error)
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename.startswith(HOME):
            place = place_of(trace.tb_frame.f_code.co_filename, trace.tb_lineno)
        trace = trace.tb_next
    if isinstance(error, SyntaxError) and error.filename and error.filename.startswith(HOME):
        place, message = place_of(error.filename, error.lineno), error.msg
    name = type(error).__name__
    # On the pupil's computer, `import statistics` finds their own statistics.py. Here it finds Python's, so
    # the crash that follows is reported as a failed import and not as the pupil's mistake.
    module = getattr(getattr(error, "obj", None), "__name__", None)
    if module in sys.stdlib_module_names and os.path.exists(f"{module}.py"):
        name = "ImportError"
    return {"type": "crash", "error": name, "message": message[:300], **place}


def execute(main: str) -> None:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = main
    sys.argv = [main]
    try:
        if main not in compiled:
            with real_open(main, encoding="utf-8") as file:
                compiled[main] = compile(file.read(), main, "exec")
        exec(compiled[main], vars(module))
    except Stop:
        pass
    except SystemExit:
        finish({"type": "finished"})
    except MemoryError:
        finish({"type": "limit", "limit": "memory"})
    except BaseException as error:
        finish(describe_crash(error, main))
    else:
        finish({"type": "finished"})


def run(main: str) -> None:
    """Runs of one program share this Python, so what a program commonly changes is put back afterwards."""
    global clock, screen
    clock = 1e9
    dice.start_run()
    saved = [(vars(module), vars(module).copy()) for module in (builtins, math, os, random, time)]
    search_path, module_count = sys.path[:], len(sys.modules)
    screen = io.TextIOWrapper(io.FileIO("/dev/screen", "w"), "utf-8", "replace", line_buffering=True)
    keyboard = Keyboard()
    patch(sys, stdin=keyboard, stdout=screen, stderr=screen)
    patch(sys, __stdin__=keyboard, __stdout__=screen, __stderr__=screen)
    os.chdir(os.path.dirname(main))
    # The pupil's folder comes last, so that a classmate's random.py cannot hide the real one.
    sys.path.append(os.getcwd())
    execute(main)
    for names, before in saved:
        names.update(before)
    for file in [*open_files, screen]:
        try:
            file.close()
        except OSError, ValueError:
            pass
    for name in list(sys.modules)[module_count:]:
        if str(getattr(sys.modules[name], "__file__", "")).startswith(HOME):
            del sys.modules[name]
    sys.path[:] = search_path
    for folder in [each for each in sys.path_importer_cache if not each.startswith("/lib")]:
        del sys.path_importer_cache[folder]


def preload(names: list[str]) -> None:
    """Imports modules of the standard library once, so that each run need not import them again."""
    # Importing `antigravity` opens a browser, and importing `this` prints a poem.
    for name in set(names) & sys.stdlib_module_names - {"antigravity", "this"}:
        try:
            __import__(name)
        except Exception:
            pass


dice.install(ask)
imitate_a_desktop()
