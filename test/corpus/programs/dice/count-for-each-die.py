import random
go = True
while go:
    sides = int(input("What sided dice would you like to use? "))
    if sides not in (4, 6, 12):
        print("No such dice")
        continue
    n = int(input("How many times do you want to roll it? "))
    print("d%d:" % sides, [random.randint(1, sides) for i in range(n)])
    go = input("Continue? ") in ("y", "Y")
