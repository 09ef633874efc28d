import random
names = [input("First name: "), input("Second name: ")]
strength = [int(input(n + "'s strength: ")) for n in names]
skill = [int(input(n + "'s skill: ")) for n in names]
dice = [random.randint(1, 6), random.randint(1, 6)]
if dice[0] != dice[1]:
    loser = dice.index(min(dice))
    for values in (strength, skill):
        modifier = abs(values[0] - values[1]) // 5
        values[1 - loser] += modifier
        values[loser] -= modifier
    if strength[loser] <= 0:
        print(names[loser], "has died")
    elif skill[loser] < 0:
        skill[loser] = 0
for i in (0, 1):
    print(names[i], "strength", strength[i], "skill", skill[i])
#: skill-first: if strength[loser] <= 0: => if skill[loser] < 0:\n        skill[loser] = 0\n    elif strength[loser] <= 0:
