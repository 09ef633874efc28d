import random

people = {}

def roll(sides):
    return random.randint(1, sides)

def create():
    name = input("Character name: ")
    people[name] = {"strength": 10 + roll(12) // roll(4), "skill": 10 + roll(12) // roll(4)}
    print(name, "has been created")

def save():
    with open("save.dat", "w") as file:
        file.write(str(people))

running = True
while running:
    print("\nMAIN MENU\n1) View characters\n2) New character\n3) Save\n4) Quit")
    choice = int(input("What would you like to do? "))
    if choice == 1:
        print(people)
    elif choice == 2:
        create()
    elif choice == 3:
        save()
    else:
        running = False
#: unrounded: // => /
#: nearest: roll(12) // roll(4) => round(roll(12) / roll(4))
#: no-ten: "skill": 10 + => "skill":
#: upside-down: roll(12) // roll(4) => roll(4) // roll(12)
#: wrong-die: randint(1, sides) => randint(1, sides + 1)
#: shared: 10 + roll(12) // roll(4), "skill": 10 + roll(12) // roll(4) => (v := 10 + roll(12) // roll(4)), "skill": v
#: no-file: with open("save.dat", "w") as file:\n        file.write(str(people)) => print("Saved")
#: lost-value: str(people) => str([(n, people[n]["strength"]) for n in people])
#: no-names: str(people) => str(list(people.values()))
#: crash: str(people) => people
