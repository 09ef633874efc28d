"""Reads a pupil's variables without running any of their code, which could print or never end."""

import ast
import math
import sys
import types
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from .fraction import RandomFloat

MOST_ITEMS = 24
LONGEST_TEXT = 60
DEEPEST = 3
NOT_THE_PUPILS = {*sys.stdlib_module_names, __package__}
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}


class Variable(NamedTuple):
    """An item or an attribute has the same address under every name by which it can be reached."""

    address: str
    value: Any


def plain(value: Any) -> int | float | str | None:
    """The value as the marker compares it, if it is a number or text."""
    if type(value) is RandomFloat:
        return value.chance.value * value.scale + value.offset
    if type(value) is str:
        return value[:LONGEST_TEXT]
    is_number = (type(value) is int and abs(value) < 2**53) or (type(value) is float and math.isfinite(value))
    return value if is_number else None


def attributes_of(value: object) -> dict[str, Any] | None:
    """Only an object of one of the pupil's own classes has any."""
    kind = type(value)
    if type(kind) is not type or issubclass(kind, (type, types.ModuleType)):
        return None
    # The stand-ins for Python's own modules and functions are objects of this package's classes.
    if str(kind.__module__).partition(".")[0] in NOT_THE_PUPILS:
        return None
    found: dict[str, Any] = {}
    for base in kind.__mro__[:-1]:
        for name, member in vars(base).items():
            if name == "__dict__" and type(member) is types.GetSetDescriptorType:
                found.update(islice(member.__get__(value).items(), MOST_ITEMS))
            elif type(member) is types.MemberDescriptorType:
                try:
                    found[name] = member.__get__(value)
                except AttributeError:
                    continue
    return found


def container_of(value: object) -> Any:
    return next((kind for kind in BRACKETS if issubclass(type(value), kind)), None)


def first_items(kind: Any, value: object) -> list[Any]:
    """Python's own method is called, in case a pupil's class has replaced it."""
    return list(islice(kind.__iter__(value), MOST_ITEMS))


def parts_of(value: Any) -> list[tuple[str, Any]] | None:
    """The items or attributes, each with what follows the variable's name to reach it."""
    if value is None or type(value) in (int, str, float, bool):
        return None
    kind = container_of(value)
    if hasattr(kind, "items"):
        return [(f"[{show(key, 1)}]", item) for key, item in islice(kind.items(value), MOST_ITEMS)]
    if kind:
        return [(f"[{nth}]", item) for nth, item in enumerate(first_items(kind, value))]
    attributes = attributes_of(value)
    return None if attributes is None else [(f".{name}", item) for name, item in attributes.items()]


def is_data(value: Any) -> bool:
    """Modules, functions, classes and open files have no place in a trace table."""
    return value is None or type(value) in (int, str, float, bool, RandomFloat) or parts_of(value) is not None


def show(value: Any, depth: int = DEEPEST) -> str:
    if type(value) is int and value.bit_length() > 128:
        return "a huge number"
    if type(value) is str:
        return repr(value[:LONGEST_TEXT] + "…" * (len(value) > LONGEST_TEXT))
    if value is None or type(value) in (int, float, bool):
        return repr(value)
    if type(value) is RandomFloat:
        return repr(plain(value))
    parts, kind = parts_of(value), container_of(value)
    if parts is None or depth == 0:
        return "…"
    text = ""
    for key, item in parts:
        if len(text) > LONGEST_TEXT or key == f"[{MOST_ITEMS - 1}]":
            text += ", …"
            break
        label = f"{key[1:-1]}: " if kind is dict else "" if kind else f"{key[1:]}="
        text += f", {label}{show(item, depth - 1)}"
    opening, closing = BRACKETS[kind] if kind else (f"{type(value).__name__}(", ")")
    return f"{opening}{text[2:]}{closing}"


def inside(variable: Variable, depth: int = 2) -> Iterator[Variable]:
    yield variable
    for key, item in (parts_of(variable.value) or []) if depth else []:
        yield from inside(Variable(f"{id(variable.value)}{key}", item), depth - 1)


class Scope(NamedTuple):
    address: str
    names: dict[str, Any]


def look_up(node: ast.expr, scopes: list[Scope]) -> Variable | None:
    """Follows a name, and any attributes and simple subscripts after it."""
    if isinstance(node, ast.Constant):
        return Variable("", node.value)
    if (
        isinstance(node, ast.UnaryOp)
        and isinstance(node.op, ast.USub)
        and isinstance(node.operand, ast.Constant)
    ):
        number = node.operand.value
        return Variable("", -number) if isinstance(number, (int, float)) else None
    if isinstance(node, ast.Name):
        scope = next((each for each in scopes if node.id in each.names), None)
        return scope and Variable(f"{scope.address}.{node.id}", scope.names[node.id])
    if not isinstance(node, (ast.Attribute, ast.Subscript)) or not (owner := look_up(node.value, scopes)):
        return None
    if isinstance(node, ast.Attribute):
        key = f".{node.attr}"
    else:
        index = look_up(node.slice, scopes)
        key = f"[{show(index.value, 1)}]" if index else ""
    parts = dict(parts_of(owner.value) or [])
    return Variable(f"{id(owner.value)}{key}", parts[key]) if key in parts else None


def read_by(node: ast.AST, scopes: list[Scope]) -> Iterator[Variable]:
    """The variables that an expression uses. A subscript only chooses one, so it is left out."""
    if isinstance(node, ast.Constant):
        return
    if isinstance(node, ast.expr) and (found := look_up(node, scopes)):
        if found.address and is_data(found.value):
            yield from inside(found)
    elif isinstance(node, ast.Attribute) and (owner := look_up(node.value, scopes)):
        if type(owner.value) is str:
            yield owner
    else:
        for child in ast.iter_child_nodes(node):
            yield from read_by(child, scopes)
