import random
import time
#works out how many times the small dice goes in the big dice
def points():
    big = random.randint(1,12)
    little = random.randint(1,4)
    value = 10
    while big >= little:
        big = big - little
        value = value + 1
    return value
player = 1
while player <= 2:
    nme = input("Player " + str(player) + " type you're name: ")
    stren = points()
    skil = points()
    time.sleep(1)
    print("Strength =", stren, " Skill =", skil)
    txt = open("Players.txt", "a")
    txt.write(nme + ", strength " + str(stren) + ", skill " + str(skil) + "\n")
    txt.close()
    player += 1
#: boundary: big >= little => big > little
#: if-for-while: while big => if big
#: only-one: player <= 2 => player < 2
#: missing-str: str(skil) => skil
