import random
log = []
while True:
    s = input("Sides (4, 6, 12): ")
    if s in ("4", "6", "12"):
        log.append((s, random.randint(1, int(s))))
    if input("Another? y/n ") == "n":
        break
for s, score in log:
    print(s, "sided dice thrown, score", score)
