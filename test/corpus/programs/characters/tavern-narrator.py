import random
import time
import math

def create(name):
    print("The innkeeper hands", name, "two dice...")
    time.sleep(1)
    big = random.randint(1,12)
    small = random.randint(1,4)
    print("For strength they roll", big, "and", small)
    strength = 10 + math.floor(big/small)
    big = random.randint(1,12)
    small = random.randint(1,4)
    print("For skill they roll", big, "and", small)
    skill = 10 + math.floor(big/small)
    time.sleep(1)
    print(name, "has", strength, "strength and", skill, "skill!\n")
    scroll = open("scroll.txt", "a")
    scroll.write("Name: " + name + "\n")
    scroll.write("Strength: " + str(strength) + "\n")
    scroll.write("Skill: " + str(skill) + "\n\n")
    scroll.close()

print("Two strangers walk into the Dragons Head tavern.")
hero = input("What is the hero called? ")
create(hero)
villain = input("And what is the villian called? ")
create(villain)
print("Their names have been written on the scroll.")
#: second-overwrites-first: "scroll.txt", "a" => "scroll.txt", "w"
#: rounds-up: math.floor => math.ceil
