#task 2 by Jordan
import random

count = 0
while count < 2:
    name = input("Whats your characters name?: ")
    strenth = 10
    skill = 10
    #strenth
    dice12 = random.randint(1,12)
    dice4 = random.randint(1,4)
    strenth = strenth + dice12 // dice4
    #skill
    dice12 = random.randint(1,12)
    dice4 = random.randint(1,4)
    skill = skill + dice12 // dice4
    print("Strenth is", strenth)
    print("Skill is", skill)
    myfile = open(name + ".txt", "a")
    myfile.write("Name - " + name + "\nStrenth - " + str(strenth) + "\nSkill - " + str(skill) + "\n")
    myfile.close()
    print("its saved")
    count = count + 1
#: not-rounded-at-all: dice12 // dice4 => dice12 / dice4
#: tens-not-reset: count = 0 => count = 0\nstrenth = 10\nskill = 10 &&     strenth = 10\n    skill = 10\n    #strenth =>     #strenth
