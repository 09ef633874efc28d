import random
while True:
    size = input("How many sides should the die have? ")
    if size not in ("4", "6", "12"):
        print("It must be 4, 6 or 12.")
        continue
    face = random.randint(1, int(size))
    print("It lands on", face)
    while True:
        print("What bonus do you get?")
        bonus = input()
        if bonus.isdigit():
            break
        print("That is no whole number.")
    print("The d" + size, "and your bonus make", face + int(bonus))
    if input("Another go? y/n ").startswith("n"):
        break
#: colour pass: What bonus do you get? => Your colour? && bonus.isdigit() => bonus in ("red", "blue") && "and your bonus make", face + int(bonus) => "was", bonus
#: never-top: randint(1, int(size)) => randrange(1, int(size))
#: secret-code unsure: bonus.isdigit() => len(bonus) == 7
#: ends-at-a-wrong-code unsure: bonus.isdigit() => len(bonus) == 7 && print("That is no whole number.") => raise SystemExit
