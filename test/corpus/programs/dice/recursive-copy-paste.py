#task 1 controled assesment
from random import *

def start():
    dice=input("how many sides do you want on you're dice ")
    if dice=="4":
        num=randint(1,4)
        print("you chose the 4 sided dice")
        print("you got a",num)
    elif dice=="6":
        num=randint(1,6)
        print("you chose the 6 sided dice")
        print("you got a",num)
    elif dice=="12":
        num=randint(1,12)
        print("you chose the 12 sided dice")
        print("you got a",num)
    else:
        print("we dont have that one, only 4 6 and 12")
    more=input("agian? y/n ")
    if more=="y" or more=="Y":
        start()
    else:
        print("ok thanks for playing")

ready=input("do you want to roll a dice y/n ")
if ready=="y" or ready=="Y":
    start()
#: d12-to-11: num=randint(1,12) => num=randint(1,11)
#: d4-is-d6: num=randint(1,4) => num=randint(1,6)
#: repeat-not-called: \n        start()\n    else => \n        start\n    else
