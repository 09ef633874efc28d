import random, math
def attribute():
    big = random.randint(1, 12)
    small = random.randint(1, 4)
    return 10 + math.floor(big / small)
def create(number):
    name = input("Name of character " + number + ": ")
    strength = attribute()
    skill = attribute()
    print(name, "has strength", strength, "and skill", skill)
    with open("stats.txt", "a") as file:
        file.write(f"Name: {name}\nStrength: {strength}\nSkill: {skill}\n")
create("one")
create("two")
#: rounds: math.floor( => round(
#: overwrites: "a") => "w")
#: same-throw: skill = attribute() => skill = strength
#: upside-down: big / small => small / big
