# Character attributes
# Ellie M
import random

def dice(n):
    return random.randint(1,n)

def attribute():
    start = 10
    d12 = dice(12)
    d4 = dice(4)
    return start + (d12 // d4)

print("This program makes 2 characters for the game")
nameA = input("What would you like to call the 1st character? ").title()
nameB = input("What would you like to call the 2nd character? ").title()

strengthA, skillA = attribute(), attribute()
strengthB, skillB = attribute(), attribute()

lineA = "%s has a strength of %d and a skill of %d." % (nameA, strengthA, skillA)
lineB = "%s has a strength of %d and a skill of %d." % (nameB, strengthB, skillB)
print(lineA)
print(lineB)

filename = input("What do you want the file to be called? ")
with open(filename + ".txt", "w") as textfile:
    textfile.writelines([lineA + "\n", lineB + "\n"])
print("Succesfully saved")
#: brackets-in-wrong-place: start + (d12 // d4) => (start + d12) // d4
#: six-sided-divider: dice(4) => dice(6)
