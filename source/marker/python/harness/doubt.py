"""Notes what a program meets that is only imitated here, so that a fail which it may cause is doubted."""

import ast
import ntpath
import os
import sys
from itertools import islice
from types import CodeType, ModuleType
from typing import Any

from . import files
from .files import HOME
from .flow import IMITATED, Flow
from .marker import Ending, calling_places, dumps, loads, place_of, send

MOST_NOTES = 200
MONITOR = 4

# The marker keeps the notes of all of a program's runs, since Python's memory may be put back between them.
noted: set[tuple[object, ...]] = set()
getcwd = os.getcwd


def note(*facts: object) -> None:
    if facts not in noted and len(noted) < MOST_NOTES:
        noted.add(facts)
        send(type="note", text=dumps(facts))


def imitate(what: str) -> None:
    """Notes something that has another effect here, whatever the program does with its result."""
    for place in calling_places(1):
        note("imitated", what, place["file"], place["line"])


def is_elsewhere(path: str) -> bool:
    """Whether a path leads out of the pupil's folder, to somewhere that may exist on their own computer."""
    whole = ntpath.normpath(ntpath.join(getcwd(), path)).replace("\\", "/")
    return ":" in whole or not f"{whole}/".startswith((f"{HOME}/", "/lib"))


def on_error(code: CodeType, offset: int, error: BaseException) -> None:
    """An error counts even if it is caught, since the program may then take another way than at home."""
    if not isinstance(error, Exception) or isinstance(error, (RecursionError, MemoryError)):
        return
    if isinstance(error, OSError) and isinstance(error.filename, str) and is_elsewhere(error.filename):
        imitate(f"the path {error.filename[:100]}")
    # The offset that Python passes is one instruction short after a call, and the traceback's is right.
    if code.co_filename.startswith(HOME) and (trace := error.__traceback__):
        note("error", code.co_filename, *next(islice(code.co_positions(), trace.tb_lasti // 2, None)))


def leave_to_errors(error: BaseException) -> None:
    """errors.ts knows which members these modules have on Windows, so it judges a crash for want of one."""
    owner, trace = getattr(error, "obj", None), error.__traceback__
    module = error.name if isinstance(error, ImportError) else None
    if (owner.__name__ if isinstance(owner, ModuleType) else module) in ("os", "sys"):
        while trace:
            note("judged", trace.tb_frame.f_code.co_filename, trace.tb_lineno)
            trace = trace.tb_next


def doubted(what: str, filename: str, line: int) -> Ending:
    return {"type": "crash", "error": "Unsupported", "message": what, **place_of(filename, line)}


def first_doubt(main: str, notes: list[str]) -> Ending | None:
    """The first imitated thing that may have changed what the program did."""
    facts: list[list[Any]] = [loads(each)[0] for each in notes]

    def of_kind(kind: str) -> list[tuple[Any, ...]]:
        return [tuple(rest) for first, *rest in facts if first == kind]

    for what, file, line in of_kind("imitated"):
        return doubted(what, file, line)
    texts: dict[str, str] = {}
    for path in dict.fromkeys([main, *(path for path, _ in of_kind("import"))]):
        if os.path.isfile(path):
            with files.real_open(path, encoding="utf-8") as file:
                texts[path] = file.read()
    # Most programs cannot have used anything that is imitated, and need not be parsed.
    imported = {"__file__", *(package for _, package in of_kind("import"))}
    words = {name.split(".")[-1] for name in IMITATED if name.split(".")[0] in imported}
    if not any(word in text for word in words for text in texts.values()):
        return None
    try:
        flow = Flow({path: ast.parse(text) for path, text in texts.items()})
    except SyntaxError:
        return None
    errors = [span for span in of_kind("error") if span[:2] not in of_kind("judged")]
    uses = [*(flow.imitated_at[span] for span in errors if span in flow.imitated_at), *flow.relied_on]
    return doubted(*uses[0]) if uses else None


def start_run() -> None:
    noted.clear()


def install() -> None:
    sys.monitoring.use_tool_id(MONITOR, "marker")
    sys.monitoring.register_callback(MONITOR, sys.monitoring.events.RAISE, on_error)
    sys.monitoring.set_events(MONITOR, sys.monitoring.events.RAISE)
