import random

sa, ka = map(int, input("Player A - enter strength and skill with a space between: ").split())
sb, kb = map(int, input("Player B - enter strength and skill with a space between: ").split())
sm = abs(sa - sb) // 5
km = abs(ka - kb) // 5
da, db = [1 + int(6 * random.random()) for _ in range(2)]
print("Modifiers: strength", sm, "skill", km)
print("Dice:", da, db)
if da > db:
    sa, ka, sb, kb = sa + sm, ka + km, sb - sm, kb - km
elif db > da:
    sa, ka, sb, kb = sa - sm, ka - km, sb + sm, kb + km
ka, kb = max(ka, 0), max(kb, 0)
print(f"A ends with strength {sa}, skill {ka}")
print(f"B ends with strength {sb}, skill {kb}")
if sa <= 0: print("A (player 1) is deceased")
if sb <= 0: print("B (player 2) is deceased")
#: abs-after-dividing: sm = abs(sa - sb) // 5\nkm = abs(ka - kb) // 5 => sm = abs((sa - sb) // 5)\nkm = abs((ka - kb) // 5)
#: no-skill-floor: ka, kb = max(ka, 0), max(kb, 0)\n => 
#: sum-not-difference: sm = abs(sa - sb) // 5 => sm = abs(sa + sb) // 5
