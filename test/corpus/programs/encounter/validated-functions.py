import random, math
def ask(text):
    while True:
        try:
            return int(input(text))
        except ValueError:
            print("Whole numbers only")
def modifier(a, b):
    return math.floor((max(a, b) - min(a, b)) / 5)
def fight(winner, loser):
    for i in range(2):
        mod = modifier(winner[i], loser[i])
        winner[i] += mod
        loser[i] -= mod
    if loser[1] < 0:
        loser[1] = 0
def report(name, c):
    print(name, "now has strength", c[0], "and skill", c[1])
    if c[0] <= 0:
        print(name, "is dead!")
c1 = [ask("Character 1 strength: "), ask("Character 1 skill: ")]
c2 = [ask("Character 2 strength: "), ask("Character 2 skill: ")]
t1 = random.randint(1, 6)
t2 = random.randint(1, 6)
if t1 > t2:
    fight(c1, c2)
if t2 > t1:
    fight(c2, c1)
report("Character 1", c1)
report("Character 2", c2)
#: rounds-up: math.floor => math.ceil
#: same-winner: fight(c2, c1) => fight(c1, c2)
#: dies-of-skill: if c[0] => if c[1]
#: strength-only: range(2) => range(1)
