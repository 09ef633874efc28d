import random
import time
four = [1,2,3,4]
six = [1,2,3,4,5,6]
twelve = [1,2,3,4,5,6,7,8,9,10,11,12]
go = "Y"
while go == "Y":
    d = input("How many sides? 4, 6 or 12\n")
    while d not in ["4","6","12"]:
        d = input("ERROR. How many sides? 4, 6 or 12\n")
    if d == "4":
        x = random.choice(four)
    if d == "6":
        x = random.choice(six)
    if d == "12":
        x = random.choice(twelve)
    time.sleep(0.5)
    print("Your score is", x, "on the", d, "sided dice")
    go = input("Again? Y/N\n").upper()
#: missing-face: 9,10,11,12 => 9,10,12
#: pasted-list: choice(six) => choice(four)
#: if-for-while: while go == => if go ==
#: no-die-shown: x, "on the", d, "sided dice") => x)
