import random
import time
four=[1,2,3,4]
six=[1,2,3,4,5,6]
twelve=[1,2,3,4,5,6,7,8,9,10,11,12]
name=input("Hello whats your name? ")
print("Hi "+name+" welcome to my dice simulater")
stop="no"
while stop!="yes":
    d=input("Would you like the 4, 6 or 12 sided dice "+name+"? ")
    time.sleep(1)
    if d=="4":
        print(random.choice(four),"is what you got on the four sided dice")
    elif d=="6":
        print(random.choice(six),"is what you got on the six sided dice")
    elif d=="12":
        print(random.choice(twelve),"is what you got on the twelve sided dice")
    else:
        print("Thats not a real dice")
    stop=input("Do you want to quit? yes or no ").lower()
#: missing-face: twelve=[1,2,3,4,5,6,7,8,9,10,11,12] => twelve=[1,2,3,4,5,6,7,8,9,10,11]
#: wrong-list: print(random.choice(six),"is what you got on the six sided dice") => print(random.choice(four),"is what you got on the six sided dice")
#: text-compared-with-int: elif d=="12": => elif d==12: && elif d=="6": => elif d==6: && if d=="4": => if d==4:
