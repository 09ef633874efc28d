"""The result of random(), which may become a die: `int(random() * 6) + 1` is a throw of a d6."""

import math
from collections.abc import Callable
from typing import Any, Self

from .patching import patch

LARGEST_DIE = 24


class Chance:
    """One call of random(). Its value is open until the program first looks at it."""

    def __init__(self, value: float, draw: Callable[[int | None], int]) -> None:
        self.value = value
        self.draw: Callable[[int | None], int] | None = draw

    def settle(self, sides: int | None) -> None:
        if self.draw:
            face, self.draw = self.draw(sides), None
            if sides:
                self.value = (face + 0.5) / sides


class RandomFloat(float):
    """This is `chance * scale + offset`. It is a die if its scale is whole when it is rounded or shown."""

    chance: Chance
    scale: float
    offset: float

    def __new__(cls, chance: Chance, scale: float = 1, offset: float = 0) -> Self:
        self = super().__new__(cls, chance.value * scale + offset)
        self.chance, self.scale, self.offset = chance, scale, offset
        return self

    def settled(self, most_sides: float = math.inf) -> float:
        sides = round(abs(self.scale)) if math.isfinite(self.scale) else 0
        is_die = 2 <= sides <= most_sides and math.isclose(sides, abs(self.scale))
        self.chance.settle(sides if is_die else None)
        return round(self.chance.value * self.scale + self.offset, 14)

    def __reduce_ex__(self, protocol: object) -> tuple[type[float], tuple[float]]:
        return float, (self.settled(),)


def plain(value: object, most_sides: float = math.inf) -> object:
    return value.settled(most_sides) if isinstance(value, RandomFloat) else value


def settling(name: str, most_sides: float = math.inf) -> Callable[..., Any]:
    def method(*values: object) -> Any:
        return getattr(float, name)(*[plain(value, most_sides) for value in values])

    return method


def keeping_open(change: Callable[[float, float, float], tuple[float, float]]) -> Callable[..., Any]:
    def method(self: RandomFloat, other: object) -> Any:
        other = plain(other)
        if not isinstance(other, (int, float)):
            return NotImplemented
        return RandomFloat(self.chance, *change(self.scale, self.offset, other))

    return method


def floor_divide(self: RandomFloat, other: float) -> float:
    """`random() * 60 // 10` is a d6, so the division comes before the draw."""
    return float(math.floor(self / other))


def negate(self: RandomFloat) -> float:
    return self * -1


LINEAR: dict[str, Callable[[float, float, float], tuple[float, float]]] = {
    "add radd": lambda scale, offset, other: (scale, offset + other),
    "sub": lambda scale, offset, other: (scale, offset - other),
    "rsub": lambda scale, offset, other: (-scale, other - offset),
    "mul rmul": lambda scale, offset, other: (scale * other, offset * other),
    "truediv": lambda scale, offset, other: (scale / other, offset / other),
}
READING = "int float floor ceil trunc round repr format hash abs mod rmod divmod pow rpow rtruediv rfloordiv"

for names, change in LINEAR.items():
    patch(RandomFloat, **{f"__{name}__": keeping_open(change) for name in names.split()})
patch(RandomFloat, **{f"__{name}__": settling(f"__{name}__") for name in READING.split()})
# `random() * 100 < 30` is a chance and no die, so only a small scale makes a comparison a throw.
for name in ("__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__ne__"):
    patch(RandomFloat, **{name: settling(name, LARGEST_DIE)})
patch(RandomFloat, __floordiv__=floor_divide, __neg__=negate)
# Python's errors name a value's type, and to the pupil this is a float.
RandomFloat.__name__ = "float"
