import random as r

def show(name, oldst, st, oldsk, sk):
    if sk < 0:
        sk = 0
    print("{}: STR {} -> {}, SKL {} -> {}".format(name, oldst, st, oldsk, sk))
    if st <= 0:
        print("GAME OVER,", name, "was killed")

def battle():
    n1 = input("P1 name: ")
    n2 = input("P2 name: ")
    st1 = int(input("P1 strength: "))
    st2 = int(input("P2 strength: "))
    sk1 = int(input("P1 skill: "))
    sk2 = int(input("P2 skill: "))
    stm = abs(st1 - st2) // 5
    skm = abs(sk1 - sk2) // 5
    t1 = r.randint(1, 6)
    t2 = r.randint(1, 6)
    print(n1, "throws", t1, "and", n2, "throws", t2)
    way = 0
    if t1 > t2:
        way = 1
    elif t1 < t2:
        way = -1
    show(n1, st1, st1 + way * stm, sk1, sk1 + way * skm)
    show(n2, st2, st2 - way * stm, sk2, sk2 - way * skm)

choice = ""
while choice != "3":
    print("\n1 - Start a battle\n2 - Rules\n3 - Quit")
    choice = input("> ")
    if choice == "1":
        battle()
    elif choice == "2":
        print("Highest throw wins. If your strength gets to 0 you die.")
#: string-input-crash: st1 = int(input("P1 strength: ")) => st1 = input("P1 strength: ")
#: modifiers-swapped: stm = abs(st1 - st2) // 5\n    skm = abs(sk1 - sk2) // 5 => stm = abs(sk1 - sk2) // 5\n    skm = abs(st1 - st2) // 5
#: second-player-never-wins: elif t1 < t2: => elif t2 < t1:
