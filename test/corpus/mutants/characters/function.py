import random


def attribute():
    #< pass
    big = random.randint(1, 12)
    small = random.randint(1, 4)
    value = 10 + big // small
    #> [value]
    return value


file = open("characters.txt", "w")
for number in (1, 2):
    name = input("Name of character " + str(number) + ": ")
    strength = attribute()
    skill = attribute()
    print(name, "has strength", strength, "and skill", skill)
    file.write(name + "," + str(strength) + "," + str(skill) + "\n")
file.close()
