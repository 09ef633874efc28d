"""Replaces every random draw with one that the marker chooses."""

import random

ask = None
picking = "whole"


def draw(sides, kind):
    """Gives a number from 0 to sides - 1."""
    return ask(type="draw", sides=min(sides, 2**31), kind=kind) - 1


class Fraction(float):
    """What random() gives. The die is not known until the program multiplies it by the number of sides."""

    sides = None

    def __mul__(self, sides):
        if not isinstance(sides, (int, float)) or sides < 2 or sides != int(sides):
            return float(self) * sides
        if self.sides is None:
            self.sides = int(sides)
            self.face = draw(self.sides, "other" if picking == "other" else "scaled")
        return (self.face + 0.5) * sides / self.sides

    __rmul__ = __mul__


def is_number(item):
    return isinstance(item, int) or (isinstance(item, str) and item.isdigit())


def picking_from(method, may_be_die=True):
    """Marks the draws of a method that picks from a list, so that a random name is not taken for a throw."""

    def pick(self, population, *args, **options):
        global picking
        is_die = may_be_die and (isinstance(population, range) or all(map(is_number, population)))
        picking = "whole" if is_die else "other"
        try:
            return method(self, population, *args, **options)
        finally:
            picking = "whole"

    return pick


def allowing_floats(method):
    """Until Python 3.12, which many schools do not have yet, randint(1, 6.0) was allowed."""

    def whole(number):
        return int(number) if isinstance(number, float) and number.is_integer() else number

    return lambda self, *args, **options: method(self, *map(whole, args), **options)


def install(ask_marker):
    """Every function of `random` and `secrets` comes down to these methods."""
    global ask
    ask = ask_marker
    for generator in (random.Random, random.SystemRandom):
        generator._randbelow = lambda self, sides: draw(sides, picking)
        generator.getrandbits = lambda self, bits: draw(2**bits, "scaled")
        generator.random = lambda self: Fraction(0.4)
    random.Random.choice = picking_from(random.Random.choice)
    random.Random.choices = picking_from(random.Random.choices)
    random.Random.sample = picking_from(random.Random.sample)
    random.Random.shuffle = picking_from(random.Random.shuffle, may_be_die=False)
    random.Random.randint = allowing_floats(random.Random.randint)
    random.Random.randrange = allowing_floats(random.Random.randrange)
    for name in random.__all__:
        if hasattr(random._inst, name):
            setattr(random, name, getattr(random._inst, name))
