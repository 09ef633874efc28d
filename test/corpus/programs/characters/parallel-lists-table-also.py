from random import *

names = []
strengths = [10, 10]
skills = [10, 10]

names.append(input("Please type in the first name: "))
names.append(input("Please type in the second name: "))

# work out the attributes
for x in range(0, 2):
    strengths[x] = strengths[x] + randint(1, 12) // randint(1, 4)
    skills[x] = skills[x] + randint(1, 12) // randint(1, 4)

# put it in a table
table = open("Character Table.txt", "w")
table.write("NAME\t\tSTRENGTH\tSKILL\n")
table.write("-------------------------------\n")
for y in range(0, 2):
    table.write(names[y] + "\t\t" + str(strengths[y]) + "\t\t" + str(skills[y]) + "\n")
table.close()

# read it back to check it worked
table = open("Character Table.txt", "r")
print(table.read())
table.close()
#: first-character-not-rolled: for x in range(0, 2) => for x in range(1, 2)
#: skill-built-on-strength: skills[x] = skills[x] + => skills[x] = strengths[x] +
