import random
log = []
while (s := input("Sides (4, 6, 12) or done: ")) != "done":
    if s in ("4", "6", "12"):
        log.append((s, random.randint(1, int(s))))
for s, score in log:
    print(s, "sided dice thrown, score", score)
