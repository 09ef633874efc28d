from dataclasses import dataclass
from random import choice

D6 = range(1, 7)


@dataclass
class Hero:
    name: str
    skill: int
    strength: int

    @property
    def alive(self):
        return self.strength > 0


def read_hero(ordinal):
    print(f"--- {ordinal} hero ---")
    return Hero(input("name> "), int(input("skill> ")), int(input("strength> ")))


def modifier(x, y):
    return abs(x - y) // 5


def encounter(a, b):
    d_str, d_skl = modifier(a.strength, b.strength), modifier(a.skill, b.skill)
    ra, rb = choice(D6), choice(D6)
    print(f"{a.name} [{ra}] vs [{rb}] {b.name}")
    sign = (ra > rb) - (ra < rb)
    for hero, s in ((a, sign), (b, -sign)):
        old_str, old_skl = hero.strength, hero.skill
        hero.strength += s * d_str
        hero.skill = max(hero.skill + s * d_skl, 0)
        print(f"{hero.name}: strength={hero.strength} ({hero.strength - old_str:+}), "
              f"skill={hero.skill} ({hero.skill - old_skl:+})")
        if not hero.alive:
            print(f"{hero.name} has perished.")


encounter(read_hero("First"), read_hero("Second"))
#: alive-at-zero: return self.strength > 0 => return self.strength >= 0
#: tie-goes-to-second: sign = (ra > rb) - (ra < rb) => sign = 1 if ra > rb else -1
#: divides-each-first: return abs(x - y) // 5 => return abs(x // 5 - y // 5)
