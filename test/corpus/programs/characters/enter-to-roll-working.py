import random
import time

print("CHARACTER ATTRIBUTE GENERATOR")
print("Everyone starts with 10 strength and 10 skill")
p1 = input("Player 1 enter your name: ")
p2 = input("Player 2 enter your name: ")

def work_out(who, what):
    input(who + " press ENTER to roll for " + what)
    twelve = random.randint(1, 12)
    print("12 sided dice:", twelve)
    four = random.randint(1, 4)
    print("4 sided dice:", four)
    time.sleep(0.5)
    extra = twelve // four
    total = 10 + extra
    print("So your", what, "is 10 +", extra, "=", total)
    return total

p1str = work_out(p1, "strength")
p1skl = work_out(p1, "skill")
p2str = work_out(p2, "strength")
p2skl = work_out(p2, "skill")

with open("Attributes.txt", "w") as doc:
    doc.write("%s has a strength of %s and a skill of %s.\n" % (p1, p1str, p1skl))
    doc.write("%s has a strength of %s and a skill of %s.\n" % (p2, p2str, p2skl))
print("The results are in Attributes.txt")
#: round-to-nearest: twelve // four => round(twelve / four)
#: returns-only-the-extra: return total => return extra
