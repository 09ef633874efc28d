import random
names = ["Tetrahedron", "Cube", "Dodecahedron"]
sides = [4, 6, 12]
while 1:
    for i in range(3):
        print(i+1, "=", names[i], "with", sides[i], "faces")
    c = input("Enter choise: ")
    if c not in ["1", "2", "3"]:
        print("Not on the list")
        continue
    c = int(c) - 1
    got = random.randrange(sides[c]) + 1
    print(names[c], "(" + str(sides[c]), "sides) --->", got)
    if input("Go again Y/N: ").upper() != "Y":
        break
#: index-off: int(c) - 1 => int(c)
#: leftover-i: randrange(sides[c]) => randrange(sides[i])
#: zero-based: ]) + 1 => ])
#: lower-vs-capital: .upper() => .lower()
