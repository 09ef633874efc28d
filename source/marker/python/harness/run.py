"""Runs a pupil's program with scripted input and dice. sandbox.ts calls these functions."""

import atexit
import gc
import os
import sys
import types
import warnings
from contextlib import suppress
from typing import Any

from . import dice, doubt, files, imports, keyboard, screen, threads, tracing, windows
from .files import HOME
from .marker import Ending, Stop, ask, crash_here, finish, place_of, tell
from .patching import patch

compiled: dict[str, types.CodeType] = {}
exit_handlers = vars(atexit)


def names_known(error: BaseException) -> list[str]:
    """Gives the names that Python did have where it missed one, so that a hint can suggest the nearest."""
    names: list[str] = []
    with suppress(Exception):
        if isinstance(error, AttributeError):
            names = dir(error.obj)
        elif isinstance(error, ImportError):
            names = dir(sys.modules[error.name or ""])
        elif isinstance(error, NameError):
            names = [*vars(sys.modules["__main__"]), *dir(sys.modules["builtins"])]
    return [name[:50] for name in names if not name.startswith("_")][:500]


def describe_crash(error: BaseException, main: str) -> Ending:
    """The place is the innermost line of the pupil's own code, since a library's line would not help them."""
    place, message = place_of(main, 0), str(error)
    if isinstance(error, ImportError):
        # The message names the module's file, and a pupil's own Python would name the source.
        message = message.replace(".pyc)", ".py)")
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename.startswith(HOME):
            place = place_of(trace.tb_frame.f_code.co_filename, trace.tb_lineno)
        trace = trace.tb_next
    if isinstance(error, SyntaxError) and error.filename and error.filename.startswith(HOME):
        place, message = place_of(error.filename, error.lineno), error.msg
    name = type(error).__name__
    if isinstance(error, RecursionError):
        message = "maximum recursion depth exceeded"
    if isinstance(error, NameError) and imports.starred:
        name, message = "ModuleNotFoundError", f"No module named '{imports.starred[0]}'"
    # On the pupil's computer, `import statistics` finds their own statistics.py. Here it finds Python's, so
    # the crash that follows is reported as a failed import and not as the pupil's mistake.
    owner = getattr(error, "obj", None)
    module = owner.__name__ if isinstance(owner, types.ModuleType) else getattr(error, "name", None)
    if module in sys.stdlib_module_names and os.path.exists(f"{module}.py") and name != "NameError":
        name, message = "ImportError", f"{module}.py has the name of one of Python's own modules"
    return {"type": "crash", "error": name, "message": message[:300], "known": names_known(error), **place}


def report_overflow() -> None:
    """Recursion through C can fill JavaScript's stack first. The frames that were running are still there."""
    tell(type="end", ending=crash_here("RecursionError", "maximum recursion depth exceeded"), files=[])


def shut_down(names: dict[str, Any]) -> None:
    """Does what Python does as it ends, since a program may save its file only then."""
    errors: list[BaseException] = []

    def note_error(unraisable: Any) -> None:
        errors.append(unraisable.exc_value)

    threads.before_exit()
    patch(sys, unraisablehook=note_error)
    exit_handlers["_run_exitfuncs"]()
    for error in errors:
        if not isinstance(error, SystemExit):
            raise error
    kinds: list[Any] = [each for each in names.values() if type(each) is type and "__del__" in vars(each)]
    for kind in kinds:
        if kind.__module__ not in sys.stdlib_module_names:
            for item in [each for each in gc.get_objects() if isinstance(each, kind)]:
                with suppress(Exception):
                    kind.__del__(item)
            delattr(kind, "__del__")


def execute(main: str, is_traced: bool) -> None:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = main
    sys.argv = [main]
    try:
        if main not in compiled:
            with files.real_open(main, encoding="utf-8") as file:
                compiled[main] = compile(file.read(), main, "exec")
        try:
            if is_traced:
                tracing.start()
            exec(compiled[main], vars(module))
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                print(leaving.code, file=sys.stderr)
        finally:
            sys.settrace(None)
        shut_down(vars(module))
    except Stop:
        pass
    except MemoryError:
        finish({"type": "limit", "limit": "memory"})
    except BaseException as error:
        doubt.leave_to_errors(error)
        finish(describe_crash(error, main))
    else:
        finish({"type": "finished"})


def run(main: str, is_traced: int) -> None:
    """Runs of one program share this Python, so what a program can change is put back afterwards."""
    search_path, module_count = sys.path[:], len(sys.modules)
    threads.waiting.clear()
    exit_handlers["_clear"]()
    for part in (dice, doubt, imports, keyboard, screen, windows):
        part.start_run()
    os.chdir(os.path.dirname(main))
    # The pupil's folder comes last, so that a classmate's random.py cannot hide the real one.
    sys.path.append(os.getcwd())
    execute(main, bool(is_traced))
    imports.end_run(module_count)
    sys.path[:] = search_path
    files.close_all()
    # What is left of this run must not be collected during the next, where it could write to a file.
    sys.modules["__main__"] = own_main
    gc.collect()


def report_doubt(main: str, notes: list[str]) -> None:
    """Ends as a crash at the imitated thing that may have caused a fail, if there is one."""
    sys.setrecursionlimit(1000)
    tell(type="end", ending=doubt.first_doubt(main, notes) or {"type": "finished"}, files=[])


def preload(names: list[str]) -> None:
    """Imports modules of the standard library once, so that each run need not import them again."""
    # Importing `antigravity` opens a browser, and importing `this` prints a poem.
    for name in set(names) & sys.stdlib_module_names - {"antigravity", "this", "ctypes"}:
        with suppress(Exception):
            __import__(name)
    gc.freeze()


own_main = sys.modules["__main__"]
dice.install(ask)
for each in (files, imports, keyboard, screen, threads, windows, doubt):
    each.install()
warnings.simplefilter("ignore")
# Python's own objects are left out of every collection, which makes the one after each run quick.
gc.freeze()
