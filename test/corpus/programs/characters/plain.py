import random
name1 = input("Enter the first character's name: ")
name2 = input("Enter the second character's name: ")
strength1 = 10 + random.randint(1, 12) // random.randint(1, 4)
skill1 = 10 + random.randint(1, 12) // random.randint(1, 4)
strength2 = 10 + random.randint(1, 12) // random.randint(1, 4)
skill2 = 10 + random.randint(1, 12) // random.randint(1, 4)
print(name1, "has strength", strength1, "and skill", skill1)
print(name2, "has strength", strength2, "and skill", skill2)
f = open("characters.txt", "w")
f.write(name1 + " strength " + str(strength1) + " skill " + str(skill1) + "\n")
f.write(name2 + " strength " + str(strength2) + " skill " + str(skill2) + "\n")
f.close
#: unrounded: // => /
#: nearest: skill2 = 10 + random.randint(1, 12) // random.randint(1, 4) => skill2 = 10 + round(random.randint(1, 12) / random.randint(1, 4))
#: no-ten: 10 +  => 
#: upside-down: (1, 12) // random.randint(1, 4) => (1, 4) // random.randint(1, 12)
#: wrong-die: skill2 = 10 + random.randint(1, 12) => skill2 = 10 + random.randint(1, 6)
#: shared: skill1 = 10 + random.randint(1, 12) // random.randint(1, 4) => skill1 = strength1
#: no-file: f = open("characters.txt", "w") => import sys; f = sys.stdout
#: lost-value: str(skill2) => str(skill1)
#: no-names: write(name1 + => write("" + && write(name2 + => write("" +
#: crash: str(strength1) => strength1
