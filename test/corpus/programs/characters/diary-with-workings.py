import random
import math

def dice(sides):
    return int(random.random() * sides + 1)

def newcharacter(number):
    name = input("What will character number " + number + " be called? ")
    s12 = dice(12)
    s4 = dice(4)
    k12 = dice(12)
    k4 = dice(4)
    strength = math.floor(s12 / s4) + 10
    skill = math.floor(k12 / k4) + 10
    print("Strength: 10 +", s12, "/", s4, "=", strength)
    print("Skill: 10 +", k12, "/", k4, "=", skill)
    return "The brave " + name + " has " + str(strength) + " strength points and " + str(skill) + " skill points.\n"

repeat = "y"
while repeat == "y":
    first = newcharacter("one")
    second = newcharacter("two")
    log = open("heroes", "a")
    log.writelines([first, second])
    log.close()
    print("They have been added to the file")
    repeat = input("Make another pair? y/n ")
#: skill-rounded-up: skill = math.floor(k12 / k4) + 10 => skill = math.ceil(k12 / k4) + 10
#: first-written-twice: log.writelines([first, second]) => log.writelines([first, first])
#: shared-d4: skill = math.floor(k12 / k4) + 10 => skill = math.floor(k12 / s4) + 10
