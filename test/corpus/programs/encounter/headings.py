import random
print("Character 1")
st1 = int(input("Strength: "))
sk1 = int(input("Skill: "))
print("Character 2")
st2 = int(input("Strength: "))
sk2 = int(input("Skill: "))
stm = abs(st1 - st2) // 5
skm = abs(sk1 - sk2) // 5
a = random.randint(1, 6)
b = random.randint(1, 6)
print("Character 1 rolled", a)
print("Character 2 rolled", b)
if a > b:
    st1 += stm; sk1 += skm; st2 -= stm; sk2 -= skm
elif b > a:
    st2 += stm; sk2 += skm; st1 -= stm; sk1 -= skm
else:
    print("Draw")
if sk1 < 0: sk1 = 0
if sk2 < 0: sk2 = 0
print("Character 1")
print("Strength:", st1)
print("Skill:", sk1)
print("Character 2")
print("Strength:", st2)
print("Skill:", sk2)
if st1 <= 0: print("Character 1 is dead")
if st2 <= 0: print("Character 2 is dead")
#: swapped: "Strength:", st1 => "Strength:", XX && "Strength:", st2 => "Strength:", st1 && XX => st2
#: equals-plus: st1 += stm => st1 =+ stm
#: wrong-floored: if sk1 < 0: sk1 = 0 => if sk1 < 0: sk2 = 0
#: floor-at-1: if sk1 < 0 => if sk1 <= 1
#: alive-dies: if st1 <= 0 => if st1 > 0
#: dies-at-1: <= 0 => <= 1
#: or: if st1 <= 0: print("Character 1 is dead")\nif st2 <= 0: print("Character 2 is dead") => if st1 or st2 <= 0: print("Someone is dead")
#: text-zero: st1 <= 0 => st1 == "0" && st2 <= 0 => st2 == "0"
#: tie-crash-and-no-floor: print("Draw") => print(Draw) && if sk2 < 0: sk2 = 0 => pass
#: branch-crash-and-lives: st1 += stm => st1 += stmm && <= 0 => < 0
#: d12-and-tie: (1, 6) => (1, 12) && if a > b => if a >= b
#: d4-and-round: (1, 6) => (1, 4) && abs(sk1 - sk2) // 5 => round(abs(sk1 - sk2) / 5)
#: undivided-no-floor: ) // 5 => ) && if sk2 < 0: sk2 = 0 => pass
#: float-lives: // 5 => / 5 && <= 0 => < 0
#: margin: if a > b => if a > b + 1
#: skill-reroll: if a > b => if skm == 0: skm = random.randint(1, 6)\nif a > b
#: fresh-dice: if a > b => if random.randint(1, 6) > random.randint(1, 6) && elif b > a => elif random.randint(1, 6) > random.randint(1, 6)
#: shown-dice-unused: rolled", a => rolled", random.randint(1, 6) && rolled", b => rolled", random.randint(1, 6)
#: fixed-skill: int(input("Skill: ")) => 10
#: fixed-enemy: st2 = int(input("Strength: ")) => st2 = 15 && sk2 = int(input("Skill: ")) => sk2 = 12
#: all-fixed: int(input("Skill: ")) => 10 && int(input("Strength: ")) => 14
#: one-die-off: b = random.randint(1, 6) => b = random.randint(0, 5)
#: says-who-is-dead pass: print("Skill:", sk2) => print("Skill:", sk2)\nprint("Character 1 dead:", "Y" if st1 <= 0 else "N")
#: explains-death pass: print("Skill:", sk2) => print("Skill:", sk2)\nprint("Remember that Character 1 dies if strength runs out")
#: from-zero pass: Character 1 => Character 0 && Character 2 => Character 1
#: rethrow unsure: print("Character 1 rolled" => while a == b:\n    a = random.randint(1, 6); b = random.randint(1, 6)\nprint("Character 1 rolled"
#: dead-wins: 1 is dead => 1 wins the game && 2 is dead => 2 wins the game
