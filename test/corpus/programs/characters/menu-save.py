import random, os
one = []
two = []
def make():
    nm = input("Character name: ")
    stats = [nm]
    for x in range(2):
        stats.append(10 + random.randrange(1,13) // random.randrange(1,5))
    print(nm, "has strength", stats[1], "and skill", stats[2])
    return stats
while True:
    os.system("cls")
    print("1. Create character one\n2. Create character two\n3. Save to file\n4. Quit")
    op = input("Choose: ")
    if op == "1":
        one = make()
    elif op == "2":
        two = make()
    elif op == "3":
        if one == [] or two == []:
            print("Make them both first!")
        else:
            f = open("save.txt", "w")
            for ch in (one, two):
                f.write(ch[0] + " Strength: " + str(ch[1]) + " Skill: " + str(ch[2]) + "\n")
            f.close()
            print("Saved")
    elif op == "4":
        break
#: range-ends: (1,13) => (1,12) && (1,5) => (1,4)
#: wrong-index: str(ch[2]) => str(ch[1])
#: number-vs-text: op == "3" => op == 3
