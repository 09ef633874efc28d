import random
print("Dice simulator 2014")
loop = 1
while loop == 1:
    four = random.randint(1, 4)
    six = random.randint(1, 6)
    twelve = random.randint(1, 12)
    pick = input("Choose a dice: four, six or twelve ")
    if pick == "four":
        print("four sided dice thrown, score", four)
    elif pick == "six":
        print("six sided dice thrown, score", six)
    elif pick == "twelve":
        print("twelve sided dice thrown, score", twelve)
    else:
        print("error")
    loop = int(input("Enter 1 to roll again or 2 to finish "))
#: never-top: randint(1, 4) => randint(1, 3)
#: zero: randint(1, 12) => randint(0, 11)
#: wrong-die: score", twelve => score", six
#: once: while loop == 1 => if loop == 1
#: fixed-die: loop = 1\n => loop = 1\npick = input("Choose a dice: four, six or twelve ")\n &&     pick = input( =>     str(
#: any-die: else:\n        print("error") => elif pick == "eight":\n        print("eight sided dice thrown, score", random.randint(1, 8))
#: no-die: "four sided dice thrown, => " && "six sided dice thrown, => " && "twelve sided dice thrown, => "
#: no-score: score", six) => score", "six")
#: crash: score", six => score" + six
