import random
with open("c.txt", "w") as f:
    for name in ("Gandalf", "Frodo"):
        f.write(name + "'s strength is " + str(10 + random.randint(1, 12) // random.randint(1, 4)) + "\n")
        f.write(name + "'s skill is " + str(10 + random.randint(1, 12) // random.randint(1, 4)) + "\n")
