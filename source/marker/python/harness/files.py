"""Opens files as Windows does, and reads them back for the marker. disk.ts deals with their names."""

import builtins
import codecs
import io
import json
import locale
import ntpath
import os
import posixpath
import re
import weakref
from contextlib import suppress
from typing import IO, Any

from . import screen
from .patching import patch

HOME = "/pupil"
LONGEST_FILE = 100_000
# disk.ts gives this time, in seconds, to the files that were handed in.
HANDED_IN_AT = 1
CODE_PAGES = {"ansi": "cp1252", "mbcs": "cp1252", "dbcs": "cp1252", "oem": "cp850"}

real_open: Any = io.open
real_makedirs = os.makedirs
open_files: weakref.WeakSet[IO[Any]] = weakref.WeakSet()


def is_as_handed_in(file: Any) -> bool:
    return os.path.isfile(file) and os.path.getmtime(file) == HANDED_IN_AT


def windows_open(
    file: Any,
    mode: Any = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    closefd: bool = True,
    opener: object = None,
) -> IO[Any]:
    if screen.is_descriptor(file):
        file, closefd = screen.DEVICE, True
        buffering = 0 if "b" in mode else 1
    elif isinstance(mode, str) and "b" not in mode:
        # The mode "U" was removed in 3.11.
        mode = "r" if mode in ("U", "rU") else mode
        if encoding in (None, "locale"):
            encoding = CODE_PAGES["ansi"]
        if "r" in mode and is_as_handed_in(file):
            # Whatever its encoding was, the file has been stored here as UTF-8.
            codecs.lookup(encoding)
            encoding = "utf-8"
        if newline is None and not set(mode) & set("r+"):
            newline = "\r\n"
    opened: IO[Any] = real_open(file, mode, buffering, encoding, errors, newline, closefd, opener)
    open_files.add(opened)
    return opened


def makedirs(name: str | os.PathLike[str], mode: int = 0o777, exist_ok: bool = False) -> None:
    real_makedirs(os.fsdecode(name).replace("\\", "/"), mode, exist_ok)


def flush_all() -> None:
    """Python would flush at exit any file that the program forgot to close."""
    for file in list(open_files):
        with suppress(OSError, ValueError):
            file.flush()


def close_all() -> None:
    for file in [*open_files, *screen.streams]:
        with suppress(OSError, ValueError):
            file.close()


def decode(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF16_LE):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # A file with a zero byte is not text, and the marker knows such a file by its replaced characters.
        return data.decode("utf-8" if b"\0" in data else CODE_PAGES["ansi"], "replace")


def read_as_text(path: str) -> str:
    """The marker searches saved files as text, so a database or a pickle is turned into text first."""
    with real_open(path, "rb") as file:
        data: bytes = file.read(LONGEST_FILE)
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
    return re.sub(r"\r+\n", "\n", decode(data))


def install() -> None:
    def find_code_page(name: str) -> codecs.CodecInfo | None:
        return codecs.lookup(CODE_PAGES[name]) if name in CODE_PAGES else None

    def getpreferredencoding(do_setlocale: bool = True) -> str:
        return CODE_PAGES["ansi"]

    codecs.register(find_code_page)
    # Looking these up now saves importing them in a run.
    for encoding in ("ansi", "utf-8-sig"):
        codecs.lookup(encoding)
    patch(locale, getpreferredencoding=getpreferredencoding)
    patch(builtins, open=windows_open)
    patch(io, open=windows_open)
    patch(os, makedirs=makedirs)
    patch(posixpath, altsep="\\", split=ntpath.split, basename=ntpath.basename, dirname=ntpath.dirname)
