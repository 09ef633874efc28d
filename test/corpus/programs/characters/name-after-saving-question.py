import random
for i in range(2):
    s = 10 + random.randint(1, 12) // random.randint(1, 4)
    k = 10 + random.randint(1, 12) // random.randint(1, 4)
    n = input("What would you like to call this character (it is also the file name)? ")
    open(n + ".txt", "w").write("%d\n%d" % (s, k))
