"""Tells the marker what each line of a pupil's program read and changed."""

import inspect
import sys
import types
from itertools import count, islice
from typing import Any

from .files import HOME
from .marker import place_of, tell
from .statements import Statement, statements_in
from .variables import DEEPEST, Scope, Variable, is_data, look_up, parts_of, plain, read_by, show

MOST_VARIABLES = 300
MOST_READS = 60
# A loop inside one statement is one step, but is reported after so many turns, so that it can be ended.
TURNS_IN_A_STEP = 20

type Json = dict[str, object]


def describe(variable: Variable) -> Json:
    parts = parts_of(variable.value)
    return {"address": variable.address, "value": plain(variable.value), "size": len(parts or [])}


class Call:
    """One call of a function, or the top level of one file."""

    def __init__(self, frame: types.FrameType, number: int) -> None:
        self.frame, self.number = frame, number
        self.statement: Statement | None = None
        self.reads: list[Json] = []
        self.comparisons: list[Json] = []
        self.turns = 0

    def scopes(self) -> list[Scope]:
        outer = Scope(str(id(self.frame.f_globals)), self.frame.f_globals)
        if not self.frame.f_code.co_flags & inspect.CO_OPTIMIZED:
            return [outer]
        return [Scope(f"call {self.number}", dict(self.frame.f_locals)), outer]

    def begin(self, statement: Statement | None) -> None:
        self.statement, self.turns, scopes = statement, 0, self.scopes()
        reads = (each for node in (statement.reads if statement else []) for each in read_by(node, scopes))
        self.reads = [describe(each) for each in islice(reads, MOST_READS)]
        self.comparisons = []
        for left, operator, right in statement.comparisons if statement else []:
            one, other = look_up(left, scopes), look_up(right, scopes)
            if one and other:
                self.comparisons.append(
                    {"left": describe(one), "operator": operator, "right": describe(other)}
                )


class Tracer:
    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.numbers = count()
        # What was last at each address, and how many parts it had.
        self.seen: dict[str, tuple[object, int]] = {}

    def changes_in(self, call: Call, targets: list[Any]) -> list[Json]:
        """A new list or object is shown whole, so its parts are reported with no name."""
        scopes, changes = call.scopes(), list[Json]()
        assigned = {found.address for each in targets if (found := look_up(each, scopes))}
        visited: set[str] = set()

        def visit(address: str, name: str, value: Any, depth: int) -> None:
            if address in visited or len(visited) >= MOST_VARIABLES or not is_data(value):
                return
            visited.add(address)
            parts = parts_of(value)
            state = (len(value) if type(value) is str else 0, show(value)) if parts is None else id(value)
            before, size = self.seen.get(address, (None, 0))
            self.seen[address] = state, len(parts or [])
            if state != before or len(parts or []) < size or address in assigned:
                changes.append({**describe(Variable(address, value)), "name": name, "text": show(value)})
                name = ""
            for key, item in (parts or []) if depth else []:
                visit(f"{id(value)}{key}", name and name + key, item, depth - 1)

        for scope in scopes:
            for name, value in list(scope.names.items()):
                if type(name) is str and name.isidentifier() and not name.startswith("__"):
                    visit(f"{scope.address}.{name}", name, value, DEEPEST)
        return changes

    def report(self, call: Call, changes: list[Json], kind: str | None = None) -> None:
        if statement := call.statement:
            step: Json = {
                **place_of(call.frame.f_code.co_filename, statement.line),
                "call": call.number,
                "kind": kind or statement.kind,
                "guard": statement.guard,
                "isSum": statement.is_sum and not kind,
                "reads": call.reads,
                "comparisons": [] if kind else call.comparisons,
                "changes": changes,
            }
            tell(type="line", step=step)

    def end_statement(self, call: Call, results: list[Json]) -> None:
        if call.statement:
            self.report(call, self.changes_in(call, call.statement.targets) + results)

    def on_call(self, frame: types.FrameType, event: str, value: Any) -> Any:
        name = frame.f_code.co_name
        # A lambda or a generator expression is a part of the statement that it is in.
        if not frame.f_code.co_filename.startswith(HOME) or (name.startswith("<") and name != "<module>"):
            return None
        call = Call(frame, next(self.numbers))
        if self.calls:
            self.report(self.calls[-1], self.changes_in(call, []), "call")
        self.calls.append(call)
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, value: Any) -> Any:
        call = self.calls[-1]
        if event == "line":
            statement = statements_in(frame.f_code.co_filename).get(frame.f_lineno)
            call.turns += 1
            if statement is not call.statement or call.turns > TURNS_IN_A_STEP:
                self.end_statement(call, [])
                call.begin(statement)
        elif event == "exception" and call.statement:
            # A statement that fails has set nothing.
            self.report(call, self.changes_in(call, []))
            call.statement = None
        elif event == "return":
            parts = [(f"{id(value)}{key}", item) for key, item in parts_of(value) or []]
            result = [] if value is None else [(f"result {call.number}", value)]
            results = [describe(Variable(*each)) for each in (parts if type(value) is tuple else result)]
            self.end_statement(call, [{**each, "name": "", "text": ""} for each in results])
            self.calls.pop()
            if self.calls:
                self.calls[-1].reads = self.calls[-1].reads + results
        return self.on_event


def start() -> None:
    sys.settrace(Tracer().on_call)
