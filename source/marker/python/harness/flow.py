"""Follows each imitated value through a program's code, to find whether the program relies on what is in it.

A value is harmless while it is only dropped, stored, joined to text, shown, saved or used as a file's name.
Any other use relies on it. Variables are known by their names alone, which errs on the side of doubt.
"""

import ast
import builtins
import sys
from itertools import zip_longest
from typing import NamedTuple

# These, and all their members, may differ on the pupil's own computer.
IMITATED = set(
    "__file__ os sys platform pathlib glob shutil tempfile subprocess socket signal locale webbrowser "
    "inspect getpass.getuser ctypes msvcrt winsound colorama termcolor datetime.date.today "
    "datetime.datetime.now datetime.datetime.today datetime.datetime.utcnow datetime.datetime.fromtimestamp "
    "time.localtime time.gmtime time.ctime time.asctime time.strftime time.tzname time.timezone".split()
)
# These members of them are just as they could be on Windows.
FAITHFUL = set(
    "os.name os.linesep os.system os.urandom os.get_terminal_size shutil.get_terminal_size platform.system "
    "sys.platform sys.argv sys.exit sys.maxsize sys.version_info sys.stdin.read sys.stdin.readline "
    "msvcrt.getch msvcrt.getche msvcrt.getwch msvcrt.getwche colorama.Fore colorama.Back "
    "colorama.Style".split()
)
# These functions and members take an imitated value, and give one that is as good as the real one.
ENDS = set(
    "print cprint input write writelines writerow writerows dump seed open connect read_text write_text "
    "exists isfile isdir is_file is_dir getsize stat mkdir makedirs touch remove unlink close "
    "hour minute second tm_hour tm_min tm_sec".split()
)
# These hand a value on without taking it apart.
KEEPS = set(
    "str dumps format join joinpath parent resolve absolute with_name with_suffix strftime isoformat "
    "date time title upper lower capitalize strip center ljust rjust flush".split()
)

# The file, the first and last line, and the first and last column.
type Span = tuple[str, int, int | None, int, int | None]


class Use(NamedTuple):
    what: str
    file: str
    line: int


def is_imitated(name: str) -> bool:
    parts = name.split(".")
    owners = {".".join(parts[:count]) for count in range(1, len(parts) + 1)}
    return bool(owners & IMITATED) and not owners & FAITHFUL


def offers(module: str, name: str) -> bool:
    """Whether `from module import *` brings in the name."""
    if module in sys.modules:
        return hasattr(sys.modules[module], name)
    # The members of a module that is not loaded are unknown, so any name might be one.
    return module in IMITATED and not hasattr(builtins, name)


def name_of(node: ast.AST | None) -> str:
    """The last name in a variable, an attribute or an item of either."""
    if isinstance(node, ast.Subscript):
        return name_of(node.value)
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


class Flow:
    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self.aliases = {"__file__": "__file__"}
        self.starred: list[str] = []
        self.bound: set[str] = set()
        self.parameters: dict[str, list[str]] = {}
        self.holders: dict[str, Use] = {}
        # An error at one of these places may be the imitation's.
        self.imitated_at: dict[Span, Use] = {}
        self.relied_on: list[Use] = []
        self.file = self.function = ""
        for self.file, tree in trees.items():
            for node in ast.walk(tree):
                self.declare(node)
        known = -1
        while known < len(self.holders):
            known = len(self.holders)
            for self.file, tree in trees.items():
                self.follow(tree)

    def declare(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            self.bound.add(node.id)
        elif isinstance(node, ast.FunctionDef):
            names = [each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)]
            self.parameters[node.name] = [name for name in names if name != "self"]
            self.bound.update([node.name, *names])
        elif isinstance(node, ast.Import):
            for each in node.names:
                package = each.name.partition(".")[0]
                self.aliases[each.asname or package] = each.name if each.asname else package
                # A stand-in has no modules inside it.
                if "." in each.name and is_imitated(each.name):
                    self.source(node, each.name)
        elif isinstance(node, ast.ImportFrom) and node.module:
            for each in node.names:
                if each.name == "*":
                    self.starred.append(node.module)
                self.aliases[each.asname or each.name] = f"{node.module}.{each.name}"
            if is_imitated(node.module):
                self.source(node, node.module)

    def full_name(self, node: ast.AST) -> str:
        """The name by which Python's library knows what the code names, or nothing."""
        if isinstance(node, ast.Attribute):
            return (owner := self.full_name(node.value)) and f"{owner}.{node.attr}"
        if not isinstance(node, ast.Name):
            return ""
        offering = (each for each in self.starred if node.id not in self.bound and offers(each, node.id))
        return self.aliases.get(node.id) or next((f"{module}.{node.id}" for module in offering), "")

    def source(self, node: ast.expr | ast.stmt, what: str) -> Use:
        return self.mark(node, Use(what, self.file, node.lineno))

    def mark(self, node: ast.expr | ast.stmt, use: Use) -> Use:
        self.imitated_at[self.file, node.lineno, node.end_lineno, node.col_offset, node.end_col_offset] = use
        return use

    def first_of(self, *nodes: ast.AST | None) -> Use | None:
        return next(filter(None, [self.follow(node) for node in nodes if node]), None)

    def rely_on(self, use: Use | None) -> None:
        if use:
            self.relied_on.append(use)

    def store(self, name: str, use: Use | None) -> None:
        if use and name:
            self.holders.setdefault(name, use)
        else:
            self.rely_on(use)

    def follow(self, node: ast.AST) -> Use | None:
        """Returns the imitated value that an expression holds, if it holds one."""
        use = self.value_of(node)
        return self.mark(node, use) if use and isinstance(node, ast.expr) else None

    def value_of(self, node: ast.AST) -> Use | None:
        if isinstance(node, ast.expr) and (name := self.full_name(node)):
            return self.source(node, name) if is_imitated(name) else self.holders.get(name_of(node))
        match node:
            case ast.Name(ctx=ast.Load()):
                return self.holders.get(node.id)
            case ast.Subscript(slice=ast.Constant(value=0)) if self.full_name(node.value) == "sys.argv":
                return self.source(node, "sys.argv[0]")
            case ast.Subscript() if self.full_name(node.value) == "os.environ":
                return self.source(node, "os.environ")
            case ast.Attribute():
                return self.through(node.attr, self.follow(node.value)) or self.holders.get(node.attr)
            case ast.Call():
                return self.result_of(node)
            case ast.BinOp(op=ast.Add() | ast.Div()) | ast.BinOp(left=ast.Constant(value=str())):
                return self.first_of(node.left, node.right)
            case (
                ast.JoinedStr() | ast.FormattedValue() | ast.List() | ast.Tuple() | ast.Dict() | ast.Lambda()
            ):
                return self.first_of(*ast.iter_child_nodes(node))
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                for target, value in zip_longest(targets, values):
                    self.store(name_of(target), self.first_of(value))
            case ast.Assign() | ast.AnnAssign() | ast.AugAssign(op=ast.Add()):
                use = self.first_of(node.value)
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    self.store(name_of(target), use)
            case ast.Return():
                self.store(self.function, self.first_of(node.value))
            case ast.Expr():
                self.follow(node.value)
            case ast.FunctionDef():
                outer, self.function = self.function, node.name
                default = self.first_of(*node.args.defaults, *node.args.kw_defaults)
                for name in self.parameters[node.name][-len(node.args.defaults) :]:
                    self.store(name, default)
                self.first_of(*node.body)
                self.function = outer
            case _:
                self.rely_on(self.first_of(*ast.iter_child_nodes(node)))
        return None

    def through(self, name: str, use: Use | None) -> Use | None:
        """What is left of an imitated value after the function or the member of this name has had it."""
        if name in KEEPS:
            return use
        if name not in ENDS:
            self.rely_on(use)
        return None

    def result_of(self, call: ast.Call) -> Use | None:
        name, function = name_of(call.func), self.follow(call.func)
        parameters = self.parameters.get(name)
        given = [self.follow(each) for each in call.args]
        named = [(each.arg, self.follow(each.value)) for each in call.keywords]
        use = next(filter(None, [*given, *(value for _, value in named)]), None)
        if parameters is not None and len(given) <= len(parameters):
            for parameter, value in [*zip(parameters, given, strict=False), *named]:
                self.store(parameter or "", value)
            return function
        if name == "append" and isinstance(call.func, ast.Attribute):
            return self.store(name_of(call.func.value), use)
        if function and name in ENDS:
            # A stream's own methods differ in IDLE, whereas files behave as they should.
            if function.what.startswith("sys."):
                self.mark(call, function)
            return None
        return function or self.through(name, use)
