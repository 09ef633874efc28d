import random, time, os
print("""
   O      O
  /|--  --|)
  / )    ( )
 BATTLE ARENA
""")
p1 = input("Who is in the red corner? ")
p2 = input("Who is in the blue corner? ")
p1str = int(input(p1 + " how strong are you? "))
p1ski = int(input(p1 + " how skilful are you? "))
p2str = int(input(p2 + " how strong are you? "))
p2ski = int(input(p2 + " how skilful are you? "))
go = "y"
rnd = 1
while go == "y":
    os.system("cls")
    print("ROUND", rnd, "FIGHT!")
    strmod = abs(p1str - p2str) // 5
    skimod = abs(p1ski - p2ski) // 5
    roll1 = random.randint(1, 6)
    roll2 = random.randint(1, 6)
    time.sleep(1)
    print(p1, "gets", roll1, "and", p2, "gets", roll2)
    if roll1 > roll2:
        print(p1, "wins the round")
        p1str, p1ski = p1str + strmod, p1ski + skimod
        p2str, p2ski = p2str - strmod, p2ski - skimod
    elif roll1 < roll2:
        print(p2, "wins the round")
        p2str, p2ski = p2str + strmod, p2ski + skimod
        p1str, p1ski = p1str - strmod, p1ski - skimod
    else:
        print("Draw")
    p1ski = max(0, p1ski)
    p2ski = max(0, p2ski)
    print(p1, "Strength =", p1str, "Skill =", p1ski)
    print(p2, "Strength =", p2str, "Skill =", p2ski)
    if p1str <= 0 or p2str <= 0:
        if p1str <= 0:
            print(p1, "has been killed")
        if p2str <= 0:
            print(p2, "has been killed")
        break
    rnd += 1
    go = input("Next round? y/n ")
#: or-shortcut: p1str <= 0 or p2str <= 0 => (p1str or p2str) <= 0
#: min-for-max: max(0, => min(0,
#: one-throw: roll2 = random.randint(1, 6) => roll2 = roll1
