import random
words = "one two three four five six seven eight nine ten eleven twelve".split()
while True:
    n = input("Dice? ")
    if n not in ("4", "6", "12"):
        break
    for frame in range(8):
        print("\r", random.randint(1, int(n)), end="")
    print("\nThe", n, "sided dice says", random.choice(words[:int(n)]))
