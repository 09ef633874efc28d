import random
def get_number(prompt):
    while True:
        v = input(prompt)
        if v.isdigit():
            return int(v)
        print("Whole numbers only")
def dice():
    return random.randint(1, 6)
def gain(st, sk):
    return st + stMod, sk + skMod
def drop(st, sk):
    return st - stMod, max(sk - skMod, 0)
stA = get_number("Player 1 strength: ")
skA = get_number("Player 1 skill: ")
stB = get_number("Player 2 strength: ")
skB = get_number("Player 2 skill: ")
stMod = abs(stA - stB) // 5
skMod = abs(skA - skB) // 5
rollA = dice()
rollB = dice()
print("Rolled", rollA, "against", rollB)
if rollA > rollB:
    stA, skA = gain(stA, skA)
    stB, skB = drop(stB, skB)
elif rollB > rollA:
    stB, skB = gain(stB, skB)
    stA, skA = drop(stA, skA)
print("Player 1 strength %d skill %d" % (stA, skA))
print("Player 2 strength %d skill %d" % (stB, skB))
if stA <= 0:
    print("Player 1 dies")
if stB <= 0:
    print("Player 2 dies")
#: result-dropped: stA, skA = drop(stA, skA) => drop(stA, skA)
#: returns-text: return int(v) => return v
#: abs-for-clamp: max(sk - skMod, 0) => abs(sk - skMod)
#: remainder: stB) // 5 => stB) % 5
