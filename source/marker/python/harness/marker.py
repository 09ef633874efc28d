"""Talks to sandbox.ts in JSON, through /dev/marker."""

import json
import os
import sys
from typing import Any, NoReturn, TypedDict

from . import files, screen
from .files import HOME

# messages.ts has the schema of each way in which a run can end.
type Ending = dict[str, object]

device = os.open("/dev/marker", os.O_RDWR)
# A program may replace a module's function by accident, as in `json.dumps = data`.
dumps, loads, read, write = json.JSONEncoder().encode, json.JSONDecoder().raw_decode, os.read, os.write


class Place(TypedDict):
    file: str
    line: int


class Stop(BaseException):
    """Ends a run once the marker has seen enough. A pupil's `except Exception` cannot catch it."""


def send(**message: object) -> None:
    write(device, dumps(message).encode())


def receive() -> Any:
    return loads(read(device, 65536).decode())[0]


def tell(**message: object) -> None:
    screen.flush()
    send(**message)


def ask(**message: object) -> Any:
    """Returns the marker's reply. The marker replies null when it wants the run to end."""
    tell(**message)
    reply = receive()
    if reply is None:
        stop({"type": "stopped"})
    return reply


def finish(ending: Ending, flushes: bool = True) -> None:
    """Tells the marker how the run ended, and what is in each file that the program changed."""
    if flushes:
        files.flush_all()
    tell(type="changes")
    changed: list[dict[str, str]] = []
    for path in receive():
        try:
            text = files.read_as_text(path)
        except Exception:
            text = "\ufffd"
        changed.append({"name": path.removeprefix(HOME + "/"), "text": text})
    send(type="end", ending=ending, files=changed)


def stop(ending: Ending, flushes: bool = True) -> NoReturn:
    finish(ending, flushes)
    raise Stop


def place_of(filename: str, line: int | None) -> Place:
    return {"file": filename.removeprefix(HOME + "/"), "line": line or 0}


def calling_places(most: int) -> list[Place]:
    """The lines of the pupil's own code that are running now, innermost first."""
    places: list[Place] = []
    frame = sys._getframe()  # pyright: ignore[reportPrivateUsage]
    while frame and len(places) < most:
        if frame.f_code.co_filename.startswith(HOME):
            places.append(place_of(frame.f_code.co_filename, frame.f_lineno))
        frame = frame.f_back
    return places


def crash_here(error: str, message: str) -> Ending:
    place = (calling_places(1) or [place_of("", 0)])[0]
    return {"type": "crash", "error": error, "message": message, **place}


def give_up(feature: str) -> NoReturn:
    """Ends a run that cannot be followed truthfully. The program might catch an ordinary error."""
    stop(crash_here("Unsupported", feature))
