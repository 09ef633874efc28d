import random, time
hero = {"name": input("Who is the hero? ")}
foe = {"name": input("Who is the villain? ")}
for c in (hero, foe):
    c["str"] = int(input("How strong is " + c["name"] + "? "))
    c["skl"] = int(input("How skilful is " + c["name"] + "? "))
turn = 0
while hero["str"] > 0 and foe["str"] > 0:
    turn += 1
    print("ROUND", turn)
    m1 = abs(hero["str"] - foe["str"]) // 5
    m2 = abs(hero["skl"] - foe["skl"]) // 5
    h, f = random.randint(1, 6), random.randint(1, 6)
    time.sleep(0.5)
    if h == f:
        print("The swords clash.")
        continue
    up, down = (hero, foe) if h > f else (foe, hero)
    print(up["name"], random.choice(["slashes", "kicks", "bites", "stabs", "thumps", "trips"]), down["name"])
    up["str"] += m1; up["skl"] += m2
    down["str"] -= m1; down["skl"] -= m2
    if down["skl"] < 0: down["skl"] = 0
    for c in (up, down):
        print(c["name"] + ": " + str(c["str"]) + "/" + str(c["skl"]))
    if m1 == 0:
        print("They are too well matched to go on.")
        raise SystemExit
print(down["name"], "breathes no more.")
#: no-death: hero["str"] > 0 and foe["str"] > 0 => hero["str"] > 0 or foe["str"] > 0
#: lives-at-0: ] > 0 => ] >= 0
#: skill-from-strength: m2 = abs(hero["skl"] - foe["skl"]) // 5 => m2 = m1
#: no-floor: if down["skl"] < 0 => if up["skl"] < 0
#: undivided:  // 5 => 
#: no-gain: up["str"] += m1; up["skl"] += m2 => pass
#: signed: abs( => (
#: tie-wins: h == f => False
#: wrong-die: randint(1, 6) => randint(0, 6)
#: crash: str(c["str"]) => c["str"]
