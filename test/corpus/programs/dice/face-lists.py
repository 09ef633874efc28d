#Task 1 controlled assesment
import random
four=[1,2,3,4]
six=[1,2,3,4,5,6]
twelve=[1,2,3,4,5,6,7,8,9,10,11,12]
loop=1
while loop==1:
    x=int(input("what sided die? 4, 6 or 12\n"))
    if x==4:
        print("You chose the 4 sided die")
        print("It landed on",random.choice(four))
    elif x==6:
        print("You chose the 6 sided die")
        print("It landed on",random.choice(six))
    elif x==12:
        print("You chose the 12 sided die")
        print("It landed on",random.choice(twelve))
    else:
        print("we dont have that one")
    loop=int(input("type 1 to go again or 2 to stop\n"))
#: face-missing: 9,10,11,12] => 9,10,12]
#: loop-is-text: loop=int(input("type 1 to go again or 2 to stop\\n")) => loop=input("type 1 to go again or 2 to stop\\n")
#: wrong-list: choice(six) => choice(four)
