import random
people = []
for who in ["first", "second"]:
    name = ""
    while name == "":
        name = input("Please enter the " + who + " name: ")
    person = {"name": name}
    for stat in ["strength", "skill"]:
        twelve = random.randint(1, 12)
        four = random.randint(1, 4)
        person[stat] = int(twelve / four) + 10
    people.append(person)
try:
    f = open("people.txt", "w")
    for p in people:
        f.write(str(p) + "\n")
    f.close()
except IOError:
    print("Could not save")
#: remainder: twelve / four => twelve % four
#: read-mode: "w") => "r")
#: last-twice: str(p) => str(person)
#: rounds: int(twelve => round(twelve
