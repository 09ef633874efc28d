import random

def dice(sides):
    return random.randint(1, sides)

print("TASK 1")
go = "y"
while go == "y":
    sides = int(input("Which dice, 4, 6 or 12? "))
    print(sides, "sided dice thrown, score", dice(sides))
    go = input("Roll again? y/n ")

print("TASK 2")
names = [input("First name please: "), input("Second name please: ")]
for name in names:
    print(name, "could have strength", 10 + dice(12) // dice(4), "and skill", 10 + dice(12) // dice(4))

print("TASK 3")
st1 = int(input("Strength of " + names[0] + ": "))
st2 = int(input("Strength of " + names[1] + ": "))
sk2 = int(input("Skill of " + names[1] + ": "))
sk1 = int(input("Skill of " + names[0] + ": "))
stm, skm = abs(st1 - st2) // 5, abs(sk1 - sk2) // 5
d1, d2 = dice(6), dice(6)
print("Scores:", d1, "for", names[0], "and", d2, "for", names[1])
way = 0 if d1 == d2 else 1 if d1 > d2 else -1
st1, sk1 = st1 + way * stm, max(0, sk1 + way * skm)
st2, sk2 = st2 - way * stm, max(0, sk2 - way * skm)
for name, st, sk in ((names[0], st1, sk1), (names[1], st2, sk2)):
    print(name, "\u2665" * max(st, 0), st, "skill", sk, "| dead:", st <= 0)
#: no-death: st <= 0 => False
#: lives-at-0: st <= 0 => st < 0
#: skill-from-strength: sk1 - sk2 => st1 - st2
#: no-floor: max(0, sk2 - way * skm) => sk2 - way * skm
#: undivided: ) // 5 => )
#: no-gain: st1 + way * stm => st1 + min(way, 0) * stm
#: signed: abs(sk1 - sk2) => (sk2 - sk1)
#: tie-wins: 0 if d1 == d2 else  => 
#: wrong-die: dice(6), dice(6) => dice(12), dice(12)
#: crash: dice(6), dice(6) => dice(6), dice()
