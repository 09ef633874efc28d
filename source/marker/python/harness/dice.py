"""Replaces every random draw with one that the marker chooses."""

import os
import random
import sys
from collections.abc import Callable, Hashable, Sequence
from types import SimpleNamespace
from typing import Any, Literal

from .fraction import LARGEST_DIE, Chance, RandomFloat
from .patching import patch
from .shuffles import end_that_is_read

# A "whole" draw asks for a whole number, a "scaled" one multiplies a random fraction or takes random bits,
# and an "other" one picks something that cannot be a die's face, such as a name.
type DrawKind = Literal["whole", "scaled", "other"]

# After so many picks that are not dice, the marker is no longer asked, so that confetti meets no limit.
MOST_OTHERS = 200
# random.sample() of a longer list draws again after a repeat, which a scripted die would give for ever.
LONGEST_SAMPLED_DIE = 21

real: dict[str, Any] = {
    name: getattr(random.Random, name)
    for name in "choice choices sample shuffle randint randrange random getrandbits seed".split()
}
shared: random.Random = vars(random)["_inst"]
# This makes the numbers that the marker does not choose. Every run starts it from the same seed.
spare = random.Random()

ask_marker: Callable[..., Any]
current_kind: DrawKind = "whole"
others = 0
seeded_draws: dict[Hashable, Any] = {}


def start_run() -> None:
    global current_kind, others
    current_kind, others = "whole", 0
    real["seed"](spare, 1)
    shared.seed()
    seeded_draws.clear()


def draw(sides: int, kind: DrawKind) -> int:
    """Returns a number from 0 to sides - 1."""
    global others
    if kind == "other":
        others += 1
        if others > MOST_OTHERS:
            return int(real["random"](spare) * sides)
    return ask_marker(type="draw", sides=min(sides, 2**31), kind=kind) - 1


def note_chance() -> int:
    """Tells the marker that chance played a part which it did not choose."""
    return draw(1, "other")


def replayed[T](generator: object, request: Hashable, make: Callable[[], T]) -> T:
    """The same seed, followed by the same requests, gives the same results again."""
    history = vars(generator).get("_history")
    if history is None:
        return make()
    key = vars(generator)["_history"] = hash((history, request))
    if key not in seeded_draws:
        seeded_draws[key] = make()
    return seeded_draws[key]


def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    # Until 3.11, anything with a hash could be a seed, such as a date.
    value = a if isinstance(a, (int, float, str, bytes, bytearray)) else hash(a)
    patch(self, gauss_next=None, _history=None if a is None else repr(value))


def randbelow(self: random.Random, n: int) -> int:
    return replayed(self, n, lambda: draw(n, current_kind))


def getrandbits(self: random.Random, k: int, /) -> int:
    bits = real["getrandbits"](spare, k)
    return replayed(self, f"{k} bits", lambda: draw(2**k, "scaled") if k < 32 else bits + note_chance())


def fraction(self: random.Random, /) -> float:
    kind: DrawKind = "other" if current_kind == "other" else "scaled"
    value: float = replayed(self, 0, lambda: real["random"](spare))
    # The draw comes later, but belongs to this point in the generator's history.
    now = SimpleNamespace(_history=vars(self).get("_history"))

    def settle(sides: int | None) -> int:
        return replayed(now, sides, lambda: draw(sides, kind)) if sides else note_chance()

    return RandomFloat(Chance(value, settle))


def urandom(size: int, /) -> bytes:
    note_chance()
    return real["getrandbits"](spare, size * 8).to_bytes(size)


def faces_of(population: Any) -> Sequence[Any] | None:
    """A list of numbers may be a die. It is sorted, so that the marker's highest face is its highest."""
    if isinstance(population, range):
        return population if population.step > 0 else population[::-1]
    items: Any = population
    if not isinstance(population, (list, tuple, str)):
        return None
    is_die = all(isinstance(item, int) or (isinstance(item, str) and item.isdecimal()) for item in items)
    return sorted(items, key=int) if is_die else None


def pick(name: str, self: random.Random, is_die: bool, *args: object, **options: object) -> Any:
    """Calls a real method, so that picking a name is not mistaken for throwing a die."""
    global current_kind
    current_kind = "whole" if is_die else "other"
    try:
        return real[name](self, *args, **options)
    finally:
        current_kind = "whole"


def choice(self: random.Random, seq: Any) -> Any:
    faces = faces_of(seq)
    return pick("choice", self, bool(faces), faces or seq)


def choices(
    self: random.Random, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
) -> Any:
    faces = faces_of(population)
    is_even = weights is None or (faces and weights and weights == [max(weights)] * len(faces) and weights[0])
    if faces and is_even and cum_weights is None:
        return pick("choices", self, True, faces, k=k)
    return pick("choices", self, bool(faces), population, weights, cum_weights=cum_weights, k=k)


def sample(self: random.Random, population: Any, k: int, *, counts: Any = None) -> Any:
    # Until 3.11, a set could be sampled.
    items = list[Any](population) if type(population) in (set, frozenset) else population
    faces = None if counts else faces_of(items)
    if faces and 3 <= k == len(faces) <= LARGEST_DIE:
        return shuffled_die(self, faces)
    if faces and (k == 1 or len(faces) <= LONGEST_SAMPLED_DIE):
        return pick("sample", self, True, faces, k)
    return pick("sample", self, False, items, k, counts=counts)


def shuffled_die(self: random.Random, faces: Sequence[Any]) -> list[Any]:
    """One throw chooses the item that the program reads. If that is unclear, the faces stay in order."""
    caller = sys._getframe(2)  # pyright: ignore[reportPrivateUsage]
    items, end = list(faces), end_that_is_read(caller.f_code.co_filename, caller.f_lineno)
    if end is not None:
        face = items.pop(randbelow(self, len(items)))
        return [face, *items] if end == 0 else [*items, face]
    note_chance()
    if others > MOST_OTHERS:
        pick("shuffle", self, False, items)
    return items


def shuffle(self: random.Random, x: Any, random: object = None) -> None:
    """The last parameter was removed in 3.11."""
    faces = faces_of(x)
    if faces and hasattr(x, "append") and 3 <= len(faces) <= LARGEST_DIE:
        x[:] = shuffled_die(self, faces)
    else:
        pick("shuffle", self, False, x)


def whole(number: object) -> object:
    """Python allowed randint(1, 6.0) until 3.12, and many schools still have an older version."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


def randint(self: random.Random, a: object, b: object) -> int:
    return real["randint"](self, whole(a), whole(b))


def randrange(self: random.Random, start: object, stop: object = None, step: object = 1) -> int:
    return real["randrange"](self, whole(start), whole(stop), whole(step))


def install(ask: Callable[..., Any]) -> None:
    """Every function of `random` and `secrets` draws through the methods that are replaced here."""
    global ask_marker
    ask_marker = ask
    for generator in (random.Random, random.SystemRandom):
        patch(generator, _randbelow=randbelow, getrandbits=getrandbits, random=fraction)
    patch(random.Random, seed=seed, randint=randint, randrange=randrange)
    patch(random.Random, choice=choice, choices=choices, sample=sample, shuffle=shuffle)
    patch(os, urandom=urandom)
    patch(random, _urandom=urandom)
    # The module's functions are methods of one hidden instance, and were bound before they were replaced.
    for name in vars(random)["__all__"]:
        if hasattr(shared, name):
            setattr(random, name, getattr(shared, name))
