import random

again = "y"
while again == "y":
    print ("")
    pick = input ("would you like the 4, 6 or 12 sided dice ")
    if pick == ("4"):
        dice4 = random.randint(1,4)
        print ("dice used: 4 sided")
        print ("you got:", dice4)
    elif pick == ("6"):
        dice6 = random.randint(1,6)
        print ("dice used: 6 sided")
        print ("you got:", dice6)
    elif pick == ("12"):
        dice12 = random.randint(1,12)
        print ("dice used: 12 sided")
        print ("you got:", dice12)
    else:
        print ("that is not a dice")
    again = input ("again? y or n ")
print ("goodbye")
#: rolled-before-loop: dice4 = random.randint(1,4)\n        print => print && import random => import random\ndice4 = random.randint(1,4)
#: wrong-variable: got:", dice12 => got:", dice6
#: number-vs-text: pick == ("6") => pick == (6)
