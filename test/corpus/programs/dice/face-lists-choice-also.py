import random

#these are the numbers on each dice
four = [1,2,3,4]
six = [1,2,3,4,5,6]
twelve = [1,2,3,4,5,6,7,8,9,10,11,12]

name = input("Hello what is your name? ")
print("Hi " + name + " lets throw some dice")

while True:
    pick = input("Pick a dice, 4 6 or 12: ")
    while pick not in ["4","6","12"]:
        pick = input("No it has to be 4 6 or 12: ")
    if pick == "4":
        landed = random.choice(four)
    if pick == "6":
        landed = random.choice(six)
    if pick == "12":
        landed = random.choice(twelve)
    print(pick, "sided dice thrown")
    print("Your score is", landed)
    more = input("Would you like to throw agian? Y/N ")
    if more.lower() == "n":
        break
print("Goodbye " + name)
#: face-missing-from-list: 9,10,11,12] => 9,10,12]
#: wrong-list-used: random.choice(six) => random.choice(four)
