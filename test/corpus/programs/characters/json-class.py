import json
import random
from dataclasses import asdict, dataclass, field

def stat():
    d12, d4 = random.choice(range(1, 13)), random.choice([1, 2, 3, 4])
    return 10 + d12 // d4

@dataclass
class Character:
    name: str
    strength: int = field(default_factory=stat)
    skill: int = field(default_factory=stat)

party = [Character(input(f"Player {n}: ")) for n in (1, 2)]
with open("party.json", "w") as file:
    json.dump([asdict(each) for each in party], file, indent=2)
print("Saved.")
#: unrounded: // => /
#: nearest: d12 // d4 => round(d12 / d4)
#: no-ten: 10 + d12 => d12
#: upside-down: d12, d4 = => d4, d12 =
#: wrong-die: range(1, 13) => range(1, 12)
#: shared: field(default_factory=stat) => stat()
#: no-file: with open("party.json", "w") as file: => if party: && json.dump( => print(json.dumps( && , file, indent=2) => ))
#: lost-value: each in party => each in party[1:]
#: no-names: asdict(each) => [each.strength, each.skill]
#: crash: asdict(each) => each
