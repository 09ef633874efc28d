import random

made = []
more = "Y"
while more == "Y":
    name = ""
    while not name.isalpha():
        name = input("Name? ")
    rolls = [random.randint(1, 12), random.randint(1, 12), random.randint(1, 4), random.randint(1, 4)]
    st = rolls[0] // rolls[2] + 10
    sk = rolls[1] // rolls[3] + 10
    print(name.upper(), "STR", st, "SKL", sk, "POWER", st + sk)
    made.append((name, st, sk))
    more = input("Create another character? Y/N ")
if input("Save them to a file? Y/N ") == "Y":
    file = open(input("File name: "), "w")
    for each in made:
        print(*each, sep=",", file=file)
    file.close()
#: unrounded: // rolls[3] => / rolls[3]
#: nearest: rolls[0] // rolls[2] => round(rolls[0] / rolls[2])
#: no-ten: rolls[3] + 10 => rolls[3]
#: upside-down: rolls[0] // rolls[2] => rolls[2] // rolls[0]
#: wrong-die: randint(1, 4) => randint(1, 6)
#: shared: rolls[3] => rolls[2]
#: no-file: file = open(input("File name: "), "w") => file = None && file.close() => pass
#: lost-value: made.append((name, st, sk)) => made = [(name, st, sk)]
#: no-names: *each => *each[1:]
#: crash: name.upper(), "STR", st => name.upper() + st
