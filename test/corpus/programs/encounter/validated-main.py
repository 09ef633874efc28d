import random

def player(n):
    name = input("Player " + n + " enter your name: ")
    ok = False
    while not ok:
        try:
            strength = int(input("Enter your strength: "))
            skill = int(input("Enter your skill: "))
            ok = True
        except ValueError:
            print("Invalid, start again")
    return {"name": name, "str": strength, "skl": skill, "dice": random.randint(1, 6)}

def check(p):
    if p["skl"] < 0:
        p["skl"] = 0
    print(p["name"], "rolled", p["dice"], "-> strength", p["str"], "/ skill", p["skl"])
    if p["str"] <= 0:
        print("***", p["name"], "DIED ***")

def main():
    a = player("1")
    b = player("2")
    low, high = sorted([a, b], key=lambda p: p["dice"]) #got this off the internet
    if a["dice"] != b["dice"]:
        for thing in ["str", "skl"]:
            change = abs(a[thing] - b[thing]) // 5
            high[thing] = high[thing] + change
            low[thing] = low[thing] - change
    check(a)
    check(b)
    if input("Play again? y/n ") == "y":
        main()

main()
#: order-swapped: low, high = => high, low =
#: second-unchecked: check(b) => check(a)
#: wrong-divisor: // 5 => // 2
#: compares-players: a["dice"] != b["dice"] => a != b
