import random

names = []
strengths = [10, 10]
skills = [10, 10]
d12 = [1,2,3,4,5,6,7,8,9,10,11,12]
d4 = [1,2,3,4]

names.append(input("Character one: ").title())
names.append(input("Character two: ").title())

for x in range(0, 2):
    strengths[x] += random.choice(d12) // random.choice(d4)
    skills[x] += random.choice(d12) // random.choice(d4)

table = open("stats table.txt", "w")
table.write("NAME\tSTRENGTH\tSKILL\n")
for x in range(len(names)):
    table.write(names[x] + "\t" + str(strengths[x]) + "\t" + str(skills[x]) + "\n")
table.close()

#read it back to check it worked
table = open("stats table.txt")
for line in table:
    print(line.rstrip())
table.close()
#: loop-skips-first: range(0, 2) => range(1, 2)
#: remainder-not-divide: ) // random => ) % random
