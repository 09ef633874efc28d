import random

name1 = input("Enter the first name: ")
name2 = input("Enter the second name: ")
strength1 = 10 + int(random.randrange(1, 13) / random.randrange(1, 5))
skill1 = 10 + int(random.randrange(1, 13) / random.randrange(1, 5))
strength2 = 10 + int(random.randrange(1, 13) / random.randrange(1, 5))
#< pass
skill2 = 10
skill2 += int(random.randrange(1, 13) / random.randrange(1, 5))
#> [skill2]
lines = [
    name1 + " - strength " + str(strength1) + ", skill " + str(skill1),
    name2 + " - strength " + str(strength2) + ", skill " + str(skill2),
]
print("\n".join(lines))
with open("stats.txt", "w") as stats:
    stats.write("\n".join(lines))
