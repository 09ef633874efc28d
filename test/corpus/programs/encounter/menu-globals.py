import random
def enter():
    global strA, strB, skA, skB
    strA = int(input("Strength of player 1: "))
    strB = int(input("Strength of player 2: "))
    skA = int(input("Skill of player 1: "))
    skB = int(input("Skill of player 2: "))
def battle():
    global strA, strB, skA, skB
    m1 = abs(strA - strB) // 5
    m2 = abs(skA - skB) // 5
    a = random.randrange(1, 7)
    b = random.randrange(1, 7)
    if a > b:
        strA += m1; skA += m2
        strB -= m1; skB -= m2
    elif b > a:
        strB += m1; skB += m2
        strA -= m1; skA -= m2
    skA = max(0, skA)
    skB = max(0, skB)
    print("Player 1 - Strength:", strA, "Skill:", skA)
    print("Player 2 - Strength:", strB, "Skill:", skB)
    if strA <= 0:
        print("Player 1 dies")
    if strB <= 0:
        print("Player 2 dies")
while input("1. Fight\n2. Exit\nOption: ") == "1":
    enter()
    battle()
#: tie-loses: elif b > a: => else:
#: no-six: b = random.randrange(1, 7) => b = random.randrange(1, 6)
#: no-int: int(input("Skill of player 2: ")) => input("Skill of player 2: ")
#: wrong-player: max(0, skB) => max(0, skA)
