"""Runs a changed rule with every possible throw, with no marker involved, and compares it with the reference."""

import json
import math
import types
from collections import Counter
from fractions import Fraction


class NeedsDraw(Exception):
    pass


def run(rule, values, draws):
    left = list(draws)

    def choice(items):
        if not items:
            raise ValueError("empty range")
        if not left:
            raise NeedsDraw(len(items))
        return items[left.pop(0)]

    random = types.SimpleNamespace(
        choice=choice,
        randint=lambda low, high: choice(range(low, high + 1)),
        randrange=lambda *ends: choice(range(*ends)),
    )
    said = []
    names = {"v": values, "random": random, "math": math, "said": said}
    names["print"] = lambda *words: said.append(" ".join(map(str, words)))
    exec(rule, names)
    return tuple(names["outcome"])


def chances(rule, values, draws=(), chance=Fraction(1)):
    try:
        return Counter({run(rule, values, draws): chance})
    except NeedsDraw as need:
        (sides,) = need.args
        return sum((chances(rule, values, (*draws, face), chance / sides) for face in range(sides)), Counter())


def label(text, reference):
    rule = compile(text, "rule", "exec")
    for values, outcomes in json.loads(reference):
        right = {outcome: Fraction(count, len(outcomes)) for outcome, count in Counter(map(tuple, outcomes)).items()}
        try:
            if dict(chances(rule, values)) != right:
                return "fail"
        except (ArithmeticError, LookupError, NameError, TypeError, ValueError):
            return "fail"
    return "pass"


label
