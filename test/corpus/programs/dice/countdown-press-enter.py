from random import *
from time import sleep

print("Welcome to my amazing dice game!!!")
input("Press enter to start")
goes = 0
finished = False
while not finished:
    dice = input("Choose ur dice! 4, 6 or 12 sides?? ")
    while dice != "4" and dice != "6" and dice != "12":
        dice = input("Oops you cant have that one! Choose 4, 6 or 12: ")
    for i in range(3, 0, -1):
        print(i, "...")
        sleep(0.3)
    number = randint(1, int(dice))
    goes = goes + 1
    print("You rolled a", number, "on the", dice, "sided dice :)")
    stop = input("Have you finished? (yes/no) ")
    if stop.lower() == "yes":
        finished = True
print("You had", goes, "goes. See you soon!")
#: only-checks-once: while dice != "4" => if dice != "4"
#: shows-loop-counter: "You rolled a", number => "You rolled a", i
