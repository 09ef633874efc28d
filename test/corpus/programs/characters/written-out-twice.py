import random
name1 = input("What is the first characters name? ")
name2 = input("What is the second characters name? ")
strength1 = 10 + random.randint(1,12) // random.randint(1,4)
skill1 = 10 + random.randint(1,12) // random.randint(1,4)
strength2 = 10 + random.randint(1,12) // random.randint(1,4)
skill2 = 10 + random.randint(1,12) // random.randint(1,4)
f = open("characters.txt", "w")
f.write(name1 + " strength " + str(strength1) + " skill " + str(skill1) + "\n")
f.write(name2 + " strength " + str(strength2) + " skill " + str(skill2) + "\n")
f.close()
print("Saved!")
#: pasted-skill: str(skill2) => str(skill1)
#: pasted-name: write(name2 => write(name1
#: no-ten: skill1 = 10 + random => skill1 = random
#: no-str: str(strength1) => strength1
