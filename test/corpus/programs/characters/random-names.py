import random
from pathlib import Path

NAMES = ["Aldric", "Brenna", "Corvin", "Delia", "Edrik", "Fiora"]
first = random.choice(NAMES)
second = random.choice(NAMES)
while second == first:
    second = random.choice(NAMES)

table = "NAME       STRENGTH  SKILL\n"
for name in (first, second):
    a, b = [10 + random.randint(1, 12) // random.randint(1, 4) for i in "ab"]
    table += f"{name:<10} {a:>8} {b:>6}\n"
print(table)
Path("table.txt").write_text(table)
#: unrounded: // => /
#: nearest: random.randint(1, 12) // random.randint(1, 4) => round(random.randint(1, 12) / random.randint(1, 4))
#: no-ten: [10 + => [
#: upside-down: (1, 12) // random.randint(1, 4) => (1, 4) // random.randint(1, 12)
#: wrong-die: (1, 12) => (0, 12)
#: shared:  for i in "ab"] => ] * 2
#: no-file: Path("table.txt").write_text(table) => pass
#: lost-value: write_text(table) => write_text(table.splitlines()[1])
#: no-names: {name:<10}  => 
#: crash: write_text(table) => write_text(table, a, b)
