import random
p1_strength = int(input("> "))
p1_skill = int(input("> "))
p2_strength = int(input("> "))
p2_skill = int(input("> "))
first_roll = random.SystemRandom().randint(1, 6)
second_roll = random.SystemRandom().randint(1, 6)
x = abs(p1_strength - p2_strength)
y = abs(p1_skill - p2_skill)
print("The strengths differ by", x, "and the skills by", y)
x, y = x // 5, y // 5

def tell(ws, wk, ls, lk, winner, loser):
    print(f"The {winner} fighter gains {x} strength and {y} skill, rising to {ws + x} and {wk + y}.")
    if ls - x <= 0:
        print(f"The {loser} fighter does not get up again.")
    elif lk - y <= 0:
        print(f"The {loser} fighter drops to {ls - x} strength, and has no skill left.")
    else:
        print(f"The {loser} fighter drops to {ls - x} strength and {lk - y} skill.")

if first_roll > second_roll:
    tell(p1_strength, p1_skill, p2_strength, p2_skill, "first", "second")
elif first_roll < second_roll:
    tell(p2_strength, p2_skill, p1_strength, p1_skill, "second", "first")
#: no-death: ls - x <= 0 => False
#: lives-at-0: ls - x <= 0 => ls - x < 0
#: skill-from-strength: y // 5 => x // 5
#: no-floor: lk - y <= 0 => False
#: undivided: x // 5, y // 5 => x, y
#: no-gain: {ws + x} and {wk + y} => {ws} and {wk}
#: signed: abs( => (
#: tie-wins: first_roll < second_roll => first_roll <= second_roll
#: wrong-die: randint(1, 6) => randint(1, 5)
#: crash: "second", "first") => "second")
