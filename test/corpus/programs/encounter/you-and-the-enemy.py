import random
ms = int(input("Please enter your strength "))
mk = int(input("Please enter your skill "))
es = int(input("Please enter the enemy's strength "))
ek = int(input("Please enter the enemy's skill "))
s, k = abs(ms - es) // 5, abs(mk - ek) // 5
me, it = random.randint(1, 6), random.randint(1, 6)
print("You rolled", me, "and the enemy rolled", it)
if me > it:
    print("You win!"); ms += s; mk += k; es -= s; ek -= k
elif it > me:
    print("You lose!"); ms -= s; mk -= k; es += s; ek += k
print("Your strength is now", ms, "and your skill is", max(mk, 0))
print("The enemy's strength is now", es, "and its skill is", max(ek, 0))
if ms <= 0: print("You have died")
if es <= 0: print("You killed the enemy")
