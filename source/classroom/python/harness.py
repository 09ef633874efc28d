"""Runs a pupil's program with scripted input and dice. sandbox.ts is at the other end of /dev/marker."""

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

import scripted_dice

HOME = "/pupil"
LONGEST_FILE = 100_000

marker = os.open("/dev/marker", os.O_RDWR)
real_open = io.open
open_files = weakref.WeakSet()
compiled = {}
clock = 0.0
screen = None


class Stop(BaseException):
    """Ends a run that the marker has seen enough of."""


def tell(**message):
    if not screen.closed:
        screen.flush()
    os.write(marker, json.dumps(message).encode())


def ask(**message):
    tell(**message)
    reply = json.loads(os.read(marker, 4096))
    if reply is None:
        finish({"type": "stopped"})
        raise Stop
    return reply


def place_of(filename, line):
    return {"file": filename.removeprefix(HOME + "/"), "line": line or 0}


def scripted_input(prompt=""):
    places = []
    frame = sys._getframe()
    while frame and len(places) < 3:
        if frame.f_code.co_filename.startswith(HOME):
            places.append(place_of(frame.f_code.co_filename, frame.f_lineno))
        frame = frame.f_back
    return ask(type="prompt", text=str(prompt), places=places)


class Keyboard(io.TextIOBase):
    def readline(self, size=-1):
        return scripted_input() + "\n"


def tracked_open(file, mode="r", *args, **options):
    # A path such as C:/Users/asha/scores.txt exists on the pupil's own computer.
    if isinstance(file, (str, os.PathLike)) and set(mode) & set("wax"):
        folder = os.path.dirname(file)
        if os.path.isabs(folder) or ":" in folder:
            os.makedirs(folder, exist_ok=True)
    opened = real_open(file, mode, *args, **options)
    open_files.add(opened)
    return opened


def tick(seconds=0.25):
    global clock
    clock += seconds
    return clock


def imitate_a_desktop():
    """Pauses take no time, and commands such as `cls` do nothing."""
    builtins.input = scripted_input
    builtins.open = io.open = tracked_open
    getpass.getpass = lambda prompt="Password: ", stream=None: scripted_input(prompt)
    time.sleep = lambda seconds: tick(seconds) and None
    time.time = time.monotonic = time.perf_counter = time.clock = tick
    os.system = lambda command: 0
    os.startfile = lambda path: None
    os.get_terminal_size = lambda fd=1: os.terminal_size((80, 24))
    os._exit = sys.exit
    subprocess.call = lambda *args, **options: 0
    subprocess.run = lambda *args, **options: subprocess.CompletedProcess(args, 0, "", "")
    for bridge in [name for name in sys.modules if "pyodide" in name or name == "js"]:
        del sys.modules[bridge]
    sys.meta_path[:] = [finder for finder in sys.meta_path if "pyodide" not in type(finder).__module__]
    sys.path[:] = [path for path in sys.path if path.startswith("/lib")]
    sys.dont_write_bytecode = True
    warnings.simplefilter("ignore")


def text_of(path):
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

        stream, items = io.BytesIO(data), []
        while stream.tell() < len(data):
            items.append(json.dumps(pickle.load(stream), default=vars))
        return "\n".join(items)
    return data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8", "replace")


def finish(ending):
    """Python writes out the files that a program leaves open, so that is done before they are read."""
    for file in list(open_files):
        try:
            file.flush()
        except (OSError, ValueError):
            pass
    tell(type="changes")
    files = []
    for path in json.loads(os.read(marker, 65536)):
        try:
            text = text_of(path)
        except Exception:
            text = "\ufffd"
        files.append({"name": path.removeprefix(HOME + "/"), "text": text})
    tell(type="end", ending=ending, files=files)


def crash_of(error, main):
    place, message = place_of(main, 0), str(error)
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename.startswith(HOME):
            place = place_of(trace.tb_frame.f_code.co_filename, trace.tb_lineno)
        trace = trace.tb_next
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(HOME):
        place, message = place_of(error.filename, error.lineno), error.msg
    name = type(error).__name__
    # On the pupil's computer, their own statistics.py would have been found before Python's.
    module = getattr(getattr(error, "obj", None), "__name__", None)
    if module in sys.stdlib_module_names and os.path.exists(f"{module}.py"):
        name = "ImportError"
    return {"type": "crash", "error": name, "message": message[:300], **place}


def execute(main):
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
        finish(crash_of(error, main))
    else:
        finish({"type": "finished"})


def run(main):
    """Runs of one program share this Python, so what a program commonly changes is put back afterwards."""
    global clock, screen
    clock = 1e9
    saved = [(vars(module), vars(module).copy()) for module in (builtins, math, os, random, time)]
    path, loaded = sys.path[:], len(sys.modules)
    screen = io.TextIOWrapper(io.FileIO("/dev/screen", "w"), "utf-8", "replace", line_buffering=True)
    sys.stdin = sys.__stdin__ = Keyboard()
    sys.stdout = sys.stderr = sys.__stdout__ = sys.__stderr__ = screen
    os.chdir(os.path.dirname(main))
    # The pupil's folder comes last, so that a classmate's random.py cannot hide the real one.
    sys.path.append(os.getcwd())
    execute(main)
    for names, before in saved:
        names.update(before)
    for file in [*open_files, screen]:
        try:
            file.close()
        except (OSError, ValueError):
            pass
    for name in list(sys.modules)[loaded:]:
        if str(getattr(sys.modules[name], "__file__", "")).startswith(HOME):
            del sys.modules[name]
    sys.path[:] = path
    for folder in [each for each in sys.path_importer_cache if not each.startswith("/lib")]:
        del sys.path_importer_cache[folder]


def preload(names):
    """Imports modules of the standard library once, for all the runs to come."""
    for name in set(names) & sys.stdlib_module_names - {"antigravity", "this"}:
        try:
            __import__(name)
        except Exception:
            pass


scripted_dice.install(ask)
imitate_a_desktop()
