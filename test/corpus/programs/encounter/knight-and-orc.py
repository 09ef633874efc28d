import random

def battle():
    print("What is the Knight's strength?")
    ks = float(input())
    print("What is the Knight's skill?")
    kk = float(input())
    print("What is the Orc's strength?")
    os = float(input())
    print("What is the Orc's skill?")
    ok = float(input())
    sm, km = abs(ks - os) // 5, abs(kk - ok) // 5
    for frame in range(4):
        print("rattle", random.randint(1, 6))
    orc = int(random.random() * 6) + 1
    knight = int(random.random() * 6) + 1
    if knight > orc:
        ks += sm; kk += km; os -= sm; ok -= km
    if orc > knight:
        os += sm; ok += km; ks -= sm; kk -= km
    kk, ok = max(kk, 0), max(ok, 0)
    print("           Knight   Orc")
    print("Strength  ", ks, "  ", os)
    print("Skill     ", kk, "  ", ok)
    if min(ks, os) <= 0:
        print("GAME OVER. The", "Orc" if ks <= 0 else "Knight", "is the champion.")
    else:
        print("Both live to fight another day.")
    if input("Play again? ") == "yes":
        battle()

battle()
#: no-death: min(ks, os) <= 0 => max(ks, os) <= 0
#: lives-at-0: min(ks, os) <= 0 => min(ks, os) < 0
#: skill-from-strength: abs(kk - ok) => abs(ks - os)
#: no-floor: max(ok, 0) => ok
#: undivided:  // 5 => 
#: no-gain: ks += sm; kk += km; => 
#: signed: abs(ks - os) => (os - ks)
#: tie-wins: knight > orc => knight >= orc
#: wrong-die: int(random.random() * 6) + 1 => random.randint(1, 8)
#: crash: ks = float(input()) => ks = input()
