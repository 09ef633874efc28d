import random, time

def getDice():
    d = input("D4, D6 or D12? (just the number) ")
    while d != "4" and d != "6" and d != "12":
        d = input("No, 4 6 or 12: ")
    return int(d)

def rollDice(d):
    faces = list(range(1, d+1))
    random.shuffle(faces)
    return faces[0]

playing = "yes"
while playing == "yes":
    myDice = getDice()
    time.sleep(0.5)
    print("You threw a D" + str(myDice), "and the top face is", rollDice(myDice))
    playing = input("Keep playing? ")
#: range-end: d+1 => d
#: not-shuffled: random.shuffle(faces) => random.shuffle
#: returns-text: return int(d) => return d
#: if-for-while: while playing => if playing
