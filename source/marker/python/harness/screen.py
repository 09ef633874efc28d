"""The window that a program prints to."""

import io
import os
import sys

from .patching import patch

DEVICE = "/dev/screen"

# The marker keeps its own hold on these, since a program may put others in their place.
streams: list[io.TextIOWrapper] = []


class Console(io.FileIO):
    def isatty(self) -> bool:
        return True

    def seekable(self) -> bool:
        return False


def start_run() -> None:
    streams[:] = [
        io.TextIOWrapper(Console(descriptor, "w", closefd=False), "utf-8", "replace", line_buffering=True)
        for descriptor in (1, 2)
    ]
    out, errors = streams
    patch(sys, stdout=out, __stdout__=out, stderr=errors, __stderr__=errors)


def flush() -> None:
    """Text must reach the marker before the prompt or the throw that follows it."""
    for stream in (*streams, getattr(sys, "stdout", None)):
        if isinstance(stream, io.TextIOWrapper):
            try:
                stream.flush()
            except OSError, ValueError:
                continue


def is_descriptor(file: object) -> bool:
    if not isinstance(file, int):
        return False
    return os.fstat(file).st_rdev == os.stat(DEVICE).st_rdev


def install() -> None:
    descriptor = os.open(DEVICE, os.O_WRONLY)
    for standard in (1, 2):
        os.dup2(descriptor, standard)
