#= other
import random
name = input("What is your name? ")
strength = 20
while strength > 0:
    way = input("Left or right? ")
    if random.randint(1, 6) > 3:
        strength -= 4
        print("A troll hits you. Your strength is", strength)
    else:
        print("The way is clear")
        break
print(name, "died" if strength <= 0 else "wins")
