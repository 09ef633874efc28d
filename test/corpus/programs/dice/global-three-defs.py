from random import *
Score = 0
def Four():
    global Score
    Score = randint(1,4)
def Six():
    global Score
    Score = randint(1,6)
def Twelve():
    global Score
    Score = randint(1,12)
Play = "Y"
while Play == "Y":
    Sides = input("Please enter the ammount of sides (4/6/12) ")
    while Sides not in ("4","6","12"):
        Sides = input("Error. Please enter 4, 6 or 12 ")
    if Sides == "4":
        Four()
    if Sides == "6":
        Six()
    if Sides == "12":
        Twelve()
    print(Sides + " sided dice thrown, score " + str(Score))
    Play = input("Roll again Y/N ").upper()
input("Press enter to close")
#: missing-global: def Six():\n    global Score => def Six():
#: upper-no-brackets: .upper() => .upper
#: joins-number: str(Score) => Score
