import random
start = input("Type START to begin: ")
while start == "START":
    d = input("D4, D6 or D12? ")
    if d == "D4": r = random.randint(1, 4)
    elif d == "D6": r = random.randint(1, 6)
    elif d == "D12": r = random.randint(1, 12)
    else: continue
    print(d, "=", r)
    start = input("Type START to go again, or END to finish: ")
