import secrets

def choose(number):
    sides = ""
    while sides not in ["4", "6", "12"]:
        sides = input("Sides for throw " + str(number) + " (4/6/12): ")
    return int(sides)

times = int(input("How many throws would you like? "))
for throw in range(1, times + 1):
    sides = choose(throw)
    print("| die | score |")
    print("|", str(sides).rjust(3), "|", str(secrets.randbelow(sides) + 1).rjust(5), "|")
#: never-top: randbelow(sides) => randbelow(sides - 1)
#: zero: (sides) + 1 => (sides)
#: wrong-die: randbelow(sides) => randbelow(4)
#: once: times = int(input("How many throws would you like? ")) => times = 1
#: fixed-die: sides = choose(throw) => chosen = choose(throw); sides = chosen if throw == 1 else sides
#: any-die: sides not in ["4", "6", "12"] => not sides.isdigit()
#: no-die: str(sides).rjust(3) => "   "
#: no-score: str(secrets.randbelow(sides) + 1) => str(secrets.randbelow(sides) * 0)
#: crash: int(input("How many throws would you like? ")) => input("How many throws would you like? ")
