total = 0

with open("scores.txt") as file:
    for line in file:
        parts = line.strip().split(",")
        print(parts[0], "scored", parts[1])
        total += int(parts[1])
print("Total:", total)
