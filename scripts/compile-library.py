"""Runs in Pyodide, for python-library.mjs. Its value is the library's zip, with `sources` and bytecode added."""

import importlib.util
import io
import marshal
import sys
import zipfile

# Besides all that Pyodide's own start imports, the harness needs these or pupils often import them.
ALSO_COMPILED = (
    "csv datetime encodings.cp1252 encodings.utf_8_sig getpass pickle platform secrets sqlite3 sqlite3.dump "
    "statistics _strptime _ast_unparse"
).split()
# With this flag, Python does not compare the bytecode with its source, which cannot change in the zip.
UNCHECKED = (1).to_bytes(4, "little")

for name in ALSO_COMPILED:
    importlib.import_module(name)
path = next(each for each in sys.path if each.endswith(".zip"))
origins = [getattr(getattr(module, "__spec__", None), "origin", None) or "" for module in sys.modules.values()]
imported = {each.removeprefix(f"{path}/") for each in origins if each.startswith(path) and each.endswith(".py")}
added: dict[str, str] = globals()["sources"]

with open(path, "rb") as file:
    library = io.BytesIO(file.read())
with zipfile.ZipFile(library, "a") as archive:
    for name, text in added.items():
        archive.writestr(zipfile.ZipInfo(name), text)
    # The sources stay, so that a traceback can show its lines.
    for name in sorted({*imported, *added}):
        source = archive.read(name)
        code = compile(source, f"{path}/{name}", "exec", dont_inherit=True)
        header = importlib.util.MAGIC_NUMBER + UNCHECKED + importlib.util.source_hash(source)
        archive.writestr(zipfile.ZipInfo(f"{name}c"), header + marshal.dumps(code))
library.getvalue()
