import random
names, stats = [], {}
while True:
    print("1 - Enter names\n2 - Roll strength\n3 - Roll skill\n4 - Write to file\n5 - Exit")
    c = input("Choice: ")
    if c == "1": names = [input("Name one: "), input("Name two: ")]
    if c in "23":
        for n in names:
            stats[n, c] = 10 + random.randint(1, 12) // random.randint(1, 4)
    if c == "4":
        with open("o.txt", "w") as f:
            for n in names: f.write(f"{n} {stats[n, '2']} {stats[n, '3']}\n")
    if c == "5": break
