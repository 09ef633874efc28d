import random, time
print("Hi! Press enter to start")
input()
while 1:
    d = input("Pick one [4] [6] [12] ")
    if d not in ("4", "6", "12"):
        continue
    sure = input("You picked " + d + ". Is that correct? ")
    if sure != "yes":
        continue
    for i in (3, 2, 1):
        print(i)
        time.sleep(1)
    input("The " + d + " sided dice landed on " + str(random.randint(1, int(d))) + ". Press enter.")
