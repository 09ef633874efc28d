"""Handles the imports in a pupil's code, and undoes what a run did to the modules that it imported."""

import builtins
import dis
import sys
import types
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from . import doubt, modules
from .files import HOME
from .flow import IMITATED
from .marker import crash_here, stop, tell
from .patching import patch

# These modules keep no state but their names, so copying those is enough to undo a run. After a run that
# imports any other, the marker puts back all of Python's memory, which is slower.
STATELESS = set(
    "__future__ builtins collections copy csv dataclasses datetime enum functools getpass io itertools json "
    "math operator os os.path pathlib pickle platform random re secrets statistics string subprocess sys "
    "textwrap time typing".split()
)
# Editors add imports of these unasked. They are part of Python on Windows, were once, or are often installed.
LIKELY_INSTALLED = set(
    "tkinter turtle turtledemo idlelib winreg nt venv ensurepip pydoc_data aifc asynchat asyncore audioop "
    "binhex cgi cgitb chunk distutils formatter imghdr imp lib2to3 mailcap msilib nntplib parser pipes smtpd "
    "sndhdr sunau symbol telnetlib uu xdrlib click cv2 easygui flask guizero keyboard matplotlib numpy "
    "pandas PIL pip pkg_resources playsound pyautogui pyfiglet pygame requests rich scipy setuptools sympy "
    "tabulate tqdm".split()
)
PARTLY_IMITATED = {name.partition(".")[0] for name in IMITATED}

real_import: Any = builtins.__import__
saved_names: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}
# If a module that is not here was imported with `*`, it may have held any name that turns out to be missing.
starred: list[str] = []


class AbsentModule:
    """Stands for a module that is not here, or for one of its members. The run ends only if it is used."""

    def __init__(self, module: str, members: Sequence[str] = ()) -> None:
        vars(self).update({member: AbsentModule(module) for member in members}, __all__=[], _module=module)

    def __getattr__(self, *args: object, **options: object) -> NoReturn:
        stop(crash_here("ModuleNotFoundError", f"No module named '{vars(self)['_module']}'"))


for use in "call getitem iter repr bool eq lt gt int float index add radd sub rsub mul rmul truediv".split():
    setattr(AbsentModule, f"__{use}__", AbsentModule.__getattr__)


def remember(name: str) -> None:
    if name not in saved_names:
        names = vars(sys.modules[name])
        saved_names[name] = names, names.copy()


def is_guarded(frame: types.FrameType) -> bool:
    """A program that imports inside `try` may have another way to go on, so it is given the real error."""
    entries: Any = vars(dis.Bytecode(frame.f_code))["exception_entries"]
    return any(entry.start <= frame.f_lasti < entry.end for entry in entries)


def pupils_import(
    name: str,
    globals: Mapping[str, object] | None = None,
    locals: Mapping[str, object] | None = None,
    fromlist: Sequence[str] | None = (),
    level: int = 0,
) -> object:
    importer = str((globals or {}).get("__file__"))
    if level or not importer.startswith(HOME):
        return real_import(name, globals, locals, fromlist, level)
    package = name.partition(".")[0]
    if package in PARTLY_IMITATED:
        doubt.note("import", importer, package)
    if name == "ctypes":
        tell(type="untidy")
        return modules.ctypes()
    try:
        module = real_import(name, globals, locals, fromlist, level)
    except ModuleNotFoundError as error:
        if error.name == name and name in modules.ADDED:
            return modules.ADDED[name]()
        frame = sys._getframe(1)  # pyright: ignore[reportPrivateUsage]
        if error.name != package or package not in LIKELY_INSTALLED or is_guarded(frame):
            raise
        if fromlist and "*" in fromlist:
            # These two have a `random` of their own, which would replace Python's.
            if package in ("numpy", "scipy"):
                raise
            starred.append(package)
        return AbsentModule(package, fromlist or name.split(".")[1:2])
    if name in STATELESS:
        remember(name)
    elif package in sys.stdlib_module_names:
        tell(type="untidy")
    found = module.__name__
    return modules.REPLACED[found]() if found in modules.REPLACED else module


def start_run() -> None:
    starred.clear()
    for name in ("builtins", "os", "sys"):
        remember(name)


def end_run(module_count: int) -> None:
    for names, before in saved_names.values():
        names.update(before)
        for name in names.keys() - before.keys() if len(names) > len(before) else ():
            if not isinstance(names[name], types.ModuleType):
                del names[name]
    saved_names.clear()
    for name in list(sys.modules)[module_count:]:
        if name.partition(".")[0] not in sys.stdlib_module_names:
            del sys.modules[name]
    for folder in [each for each in sys.path_importer_cache if not each.startswith("/lib")]:
        del sys.path_importer_cache[folder]


def install() -> None:
    for bridge in [name for name in sys.modules if "pyodide" in name or name == "js"]:
        del sys.modules[bridge]
    sys.meta_path[:] = [finder for finder in sys.meta_path if "pyodide" not in type(finder).__module__]
    sys.path[:] = [path for path in sys.path if path.startswith("/lib")]
    sys.dont_write_bytecode = True
    patch(builtins, __import__=pupils_import)
