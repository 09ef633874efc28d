import csv
from random import randrange

rows = []
for _ in range(2):
    rows.append([10 + int((randrange(12) + 1) / (randrange(4) + 1)) for _ in range(2)])
for row in rows:
    print("A hero with", row[0], "strength and", row[1], "skill")
    row.append(input("Give this hero a name: ").title())
with open("heroes.csv", "w", newline="") as file:
    writer = csv.writer(file)
    writer.writerow(["strength", "skill", "name"])
    writer.writerows(rows)
#: unrounded: int(( => ((
#: nearest: int(( => round((
#: no-ten: 10 + int => int
#: upside-down: (12) + 1) / (randrange(4) => (4) + 1) / (randrange(12)
#: wrong-die: randrange(12) => randrange(11)
#: shared: ) for _ in range(2)]) => )] * 2)
#: no-file: with open("heroes.csv", "w", newline="") as file: => def save(file):
#: lost-value: writerows(rows) => writerow(row)
#: no-names: row.append(input => (input
#: crash: row[1] => row[2]
