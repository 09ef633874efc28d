import random
loop = 1
while loop == 1:
    dice4 = random.randint(1,4)
    dice6 = random.randint(1,6)
    dice12 = random.randint(1,12)
    print ("wich dice would you like to throw")
    print ("4, 6 or 12")
    ans = int(input())
    if ans == 4:
        print ("you chose the four sided dice, you scored", dice4)
    elif ans == 6:
        print ("you chose the six sided dice, you scored", dice6)
    elif ans == 12:
        print ("you chose the twelve sided dice, you scored", dice12)
    else:
        print ("you cant have that")
    print ("go again? yes/no")
    ans2 = input()
    if ans2 == "no":
        loop = 0
#: rolled-before-loop: while loop == 1:\n    dice4 = random.randint(1,4)\n    dice6 = random.randint(1,6)\n    dice12 = random.randint(1,12) => dice4 = random.randint(1,4)\ndice6 = random.randint(1,6)\ndice12 = random.randint(1,12)\nwhile loop == 1:
#: text-compared-with-number: ans = int(input()) => ans = input()
