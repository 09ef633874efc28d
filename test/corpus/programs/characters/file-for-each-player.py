#Task 2
import random

count = 0
while count < 2:
    name = input("What do you want to call your character? ")
    strength = 10
    skill = 10
    #strength
    dice12 = random.randrange(1,13)
    dice4 = random.randrange(1,5)
    strength = strength + int(dice12/dice4)
    #skill
    dice12 = random.randrange(1,13)
    dice4 = random.randrange(1,5)
    skill = skill + int(dice12/dice4)
    count = count + 1
    myFile = open("player" + str(count) + ".txt", "wt")
    print("Character name =", name, file=myFile)
    print("Strength =", strength, file=myFile)
    print("Skill =", skill, file=myFile)
    myFile.close()
    print(name, "has been saved")
#: not-reset-for-second:     strength = 10\n    skill = 10\n    #strength =>     #strength && count = 0 => count = 0\nstrength = 10\nskill = 10
#: not-rounded-down: int(dice12/dice4) => (dice12/dice4)
