import random
import math
import time

print("Two strangers walk into the Dragons Head tavern...")
time.sleep(1)

def stranger(which):
    name = input("What is the " + which + " stranger called? ")
    strength = 10
    skill = 10
    print("The barman throws the dice for " + name + "'s strength")
    time.sleep(1)
    big = random.randint(1, 12)
    small = random.randint(1, 4)
    print("12 sided dice:", big, " 4 sided dice:", small)
    strength = strength + math.floor(big / small)
    print("Now he throws for skill")
    time.sleep(1)
    big = random.randint(1, 12)
    small = random.randint(1, 4)
    print("12 sided dice:", big, " 4 sided dice:", small)
    skill = skill + math.floor(big / small)
    print(name, "has a strength of", strength, "and a skill of", skill)
    scroll = open("scroll.txt", "a")
    scroll.write("Name: " + name + "\n")
    scroll.write("Strength: " + str(strength) + "\n")
    scroll.write("Skill: " + str(skill) + "\n\n")
    scroll.close()

stranger("first")
stranger("second")
print("Their names have been writen in the scroll")
#: second-overwrites-first: "scroll.txt", "a" => "scroll.txt", "w"
#: rounds-up: math.floor => math.ceil
