import random
p = {}
q = {}
p["strength"] = int(input("character 1 strength? "))
p["skill"] = int(input("character 1 skill? "))
q["strength"] = int(input("character 2 strength? "))
q["skill"] = int(input("character 2 skill? "))
throws = [random.randint(1, 6) for i in range(2)]
print("the throws were", throws)
if throws[0] != throws[1]:
    if throws[0] > throws[1]:
        win, lose = p, q
    else:
        win, lose = q, p
    for stat in p:
        mod = abs(p[stat] - q[stat]) // 5
        win[stat] = win[stat] + mod
        lose[stat] = lose[stat] - mod
    if lose["skill"] < 0:
        lose["skill"] = 0
print("character 1", p)
print("character 2", q)
if p["strength"] <= 0:
    print("character 1 is dead")
if q["strength"] <= 0:
    print("character 2 is dead")
#: remainder: // 5 => % 5
#: checks-winner: if lose["skill"] => if win["skill"]
#: zero-lives: p["strength"] <= 0 => p["strength"] < 0
#: wrong-base: = lose[stat] - mod => = win[stat] - mod
