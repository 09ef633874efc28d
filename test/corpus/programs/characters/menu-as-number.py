#= fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
c = input("1 Create\n2 Quit\nChoice: ")
if c == 1:
    open("a.txt", "w").write(str([(input("Name: "), roll(), roll()) for i in "ab"]))
