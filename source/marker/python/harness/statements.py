"""Says what kind of statement is on each line of a pupil's file, and what it reads and sets."""

import ast
import functools
from dataclasses import dataclass

from . import files
from .flow import name_of

OPERATORS: dict[type, str] = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "=",
    ast.NotEq: "≠",
}
PLAIN_KINDS: dict[type, str] = {
    ast.For: "loop",
    ast.Break: "break",
    ast.Import: "import",
    ast.ImportFrom: "import",
}


@dataclass
class Statement:
    line: int
    kind: str
    # The line of the `if` that the statement is directly under, or 0.
    guard: int
    is_sum: bool
    reads: list[ast.expr]
    targets: list[ast.expr]
    comparisons: list[tuple[ast.expr, str, ast.expr]]


def targets_of(node: ast.stmt) -> list[ast.expr]:
    if isinstance(node, ast.Assign):
        return [
            one for each in node.targets for one in (each.elts if isinstance(each, ast.Tuple) else [each])
        ]
    return [node.target] if isinstance(node, (ast.AugAssign, ast.AnnAssign)) else []


def is_correction(node: ast.If) -> bool:
    """Whether a test only puts right the variable that it looks at, as `if x < 0: x = 0` does."""
    tested = {ast.unparse(each) for each in ast.walk(node.test) if isinstance(each, ast.expr)}
    return len(node.body) == 1 and any(ast.unparse(each) in tested for each in targets_of(node.body[0]))


def is_constant(node: ast.expr, *values: object) -> bool:
    return isinstance(node, ast.Constant) and node.value in values


def starts_file(call: ast.Call) -> bool:
    given = [*call.args, *(each.value for each in call.keywords)]
    return name_of(call.func) == "open" and any(is_constant(each, "w", "w+") for each in given)


def saves(call: ast.Call) -> bool:
    method = call.func.attr if isinstance(call.func, ast.Attribute) else ""
    return method.startswith("write") or method == "dump" or any(each.arg == "file" for each in call.keywords)


def limits_at_zero(call: ast.Call) -> bool:
    return name_of(call.func) in ("max", "min") and any(is_constant(each, 0) for each in call.args)


def kind_of(node: ast.stmt, calls: list[ast.Call], compares: bool) -> str:
    if isinstance(node, ast.If) and is_correction(node):
        return "correction"
    if kind := PLAIN_KINDS.get(type(node)):
        return kind
    if isinstance(node, ast.Expr) and isinstance(node.value, (ast.Name, ast.Attribute, ast.Compare)):
        # Python closes a file by itself, so `file.close` without its brackets does no harm.
        return "other" if name_of(node.value) == "close" else "idle"
    if any(map(starts_file, calls)):
        return "new file"
    if any(map(saves, calls)):
        return "save"
    if isinstance(node, (ast.If, ast.While)) or compares:
        return "test"
    return "limit" if any(map(limits_at_zero, calls)) else "other"


def describe(node: ast.stmt, guard: int) -> tuple[Statement, int]:
    """Returns the last line too. Of a statement that has a block, only the heading counts."""
    children = list(ast.iter_child_nodes(node))
    parts = [each.context_expr if isinstance(each, ast.withitem) else each for each in children]
    expressions = [each for each in parts if isinstance(each, ast.expr)]
    is_stored = [isinstance(getattr(each, "ctx", None), ast.Store) for each in expressions]
    reads = [
        each
        for each, stored in zip(expressions, is_stored, strict=True)
        if not stored or isinstance(node, ast.AugAssign)
    ]
    inside = [each for read in reads for each in ast.walk(read)]
    tests = [each for each in inside if isinstance(each, ast.Compare)]
    comparisons = [
        (left, OPERATORS[type(operator)], right)
        for test in tests
        for left, operator, right in zip(
            [test.left, *test.comparators], test.ops, test.comparators, strict=False
        )
        if type(operator) in OPERATORS
    ]
    has_block = hasattr(node, "body") or isinstance(node, ast.Match)
    last = max([node.lineno, *[each.end_lineno or 0 for each in (expressions if has_block else [node])]])
    kind = kind_of(node, [each for each in inside if isinstance(each, ast.Call)], bool(tests))
    has_operator = any(isinstance(each, ast.BinOp) for each in inside)
    is_sum = has_operator or isinstance(node, ast.AugAssign)
    return Statement(node.lineno, kind, guard, is_sum, reads, targets_of(node), comparisons), last


@functools.cache
def tree_of(path: str) -> ast.Module:
    with files.real_open(path, encoding="utf-8") as file:
        return ast.parse(file.read())


@functools.cache
def statements_in(path: str) -> dict[int, Statement]:
    """A statement of several lines is found under each of them."""
    found: dict[int, Statement] = {}
    guards: dict[ast.stmt, int] = {}
    for node in ast.walk(tree_of(path)):
        if isinstance(node, ast.If):
            guards.update(dict.fromkeys(node.body, node.lineno))
        if isinstance(node, ast.stmt) and node.lineno not in found:
            statement, last = describe(node, guards.get(node, 0))
            found.update(dict.fromkeys(range(node.lineno, last + 1), statement))
    return found
