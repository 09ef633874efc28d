"""Replaces every random draw with one that the marker chooses."""

import random
from collections.abc import Callable, Iterable
from typing import Any, Literal

# A "whole" draw asks for a whole number, a "scaled" one multiplies a random fraction or takes random bits,
# and an "other" one picks something that cannot be a die's face, such as a name.
type DrawKind = Literal["whole", "scaled", "other"]
type Method = Callable[..., object]

ask_marker: Callable[..., Any]
current_kind: DrawKind = "whole"


def draw(sides: int, kind: DrawKind) -> int:
    """Returns a number from 0 to sides - 1."""
    return ask_marker(type="draw", sides=min(sides, 2**31), kind=kind) - 1


class RandomFloat(float):
    """random() returns this, since the die is unknown until the program multiplies by its number of sides."""

    sides: int | None = None
    face: int

    def __mul__(self, sides: Any) -> float:
        if not isinstance(sides, (int, float)) or sides < 2 or sides != int(sides):
            return float(self) * sides
        if self.sides is None:
            self.sides = int(sides)
            self.face = draw(self.sides, "other" if current_kind == "other" else "scaled")
        return (self.face + 0.5) * sides / self.sides

    __rmul__ = __mul__


def is_number(item: object) -> bool:
    return isinstance(item, int) or (isinstance(item, str) and item.isdigit())


def labelling_draws(method: Method, may_be_die: bool = True) -> Method:
    """Wraps a method that picks from a list, so that picking a name is not mistaken for throwing a die."""

    def pick(self: random.Random, population: Iterable[object], *args: object, **options: object) -> object:
        global current_kind
        is_die = may_be_die and (isinstance(population, range) or all(map(is_number, population)))
        current_kind = "whole" if is_die else "other"
        try:
            return method(self, population, *args, **options)
        finally:
            current_kind = "whole"

    return pick


def allowing_floats(method: Method) -> Method:
    """Python allowed randint(1, 6.0) until 3.12, and many schools still have an older version."""

    def whole(number: object) -> object:
        return int(number) if isinstance(number, float) and number.is_integer() else number

    def call(self: random.Random, *args: object, **options: object) -> object:
        return method(self, *map(whole, args), **options)

    return call


def scripted_randbelow(self: random.Random, sides: int) -> int:
    return draw(sides, current_kind)


def scripted_getrandbits(self: random.Random, bits: int) -> int:
    return draw(2**bits, "scaled")


def scripted_random(self: random.Random) -> float:
    return RandomFloat(0.4)


def patch(owner: object, **replacements: object) -> None:
    """Sets attributes of a module or class, which may be private or missing from this version of Python."""
    for name, replacement in replacements.items():
        setattr(owner, name, replacement)


def install(ask: Callable[..., Any]) -> None:
    """Every function of `random` and `secrets` draws through the methods that are replaced here."""
    global ask_marker
    ask_marker = ask
    for generator in (random.Random, random.SystemRandom):
        patch(generator, _randbelow=scripted_randbelow, getrandbits=scripted_getrandbits)
        patch(generator, random=scripted_random)
    methods = vars(random.Random)
    patch(
        random.Random,
        choice=labelling_draws(methods["choice"]),
        choices=labelling_draws(methods["choices"]),
        sample=labelling_draws(methods["sample"]),
        shuffle=labelling_draws(methods["shuffle"], may_be_die=False),
        randint=allowing_floats(methods["randint"]),
        randrange=allowing_floats(methods["randrange"]),
    )
    # The module's functions are methods of one hidden instance, and were bound before they were replaced.
    instance = vars(random)["_inst"]
    for name in vars(random)["__all__"]:
        if hasattr(instance, name):
            setattr(random, name, getattr(instance, name))
