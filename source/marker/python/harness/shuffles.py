"""A list cannot report which of its items is read, so the code that follows a shuffle has to say."""

import ast
import functools

from .files import HOME
from .flow import name_of
from .statements import tree_of

ENDS = {"0": 0, "-1": -1}


def lists_shuffled(nodes: list[ast.AST], line: int) -> list[ast.expr]:
    """The expressions that stand for the list which is shuffled or sampled at this line."""
    found: list[ast.expr] = []
    for node in nodes:
        if isinstance(node, (ast.Call, ast.Assign)) and node.lineno <= line <= (node.end_lineno or line):
            call = node.value if isinstance(node, ast.Assign) else node
            if isinstance(call, ast.Call) and name_of(call.func) == "sample":
                found += node.targets if isinstance(node, ast.Assign) else [call]
            elif isinstance(call, ast.Call) and name_of(call.func) == "shuffle":
                found += call.args[:1]
    return found


def item_read(node: ast.AST) -> tuple[ast.expr, str] | None:
    """The list from which an expression takes an item, and the item's position as it is written."""
    match node:
        case ast.Subscript():
            return node.value, ast.unparse(node.slice)
        case ast.Call(func=ast.Attribute(attr="pop", value=items)):
            return items, ast.unparse(node.args[0]) if node.args else "-1"
        case _:
            return None


@functools.cache
def end_that_is_read(path: str, line: int) -> int | None:
    """Gives 0 or -1 if only that item is read after the shuffle at this line."""
    if not path.startswith(HOME):
        return None
    nodes = list(ast.walk(tree_of(path)))
    shuffled = {ast.unparse(each) for each in lists_shuffled(nodes, line)}
    reads = [read for read in map(item_read, nodes) if read and (read[0].end_lineno or 0) >= line]
    ends = {ENDS.get(position) for items, position in reads if ast.unparse(items) in shuffled}
    return ends.pop() if len(ends) == 1 else None
