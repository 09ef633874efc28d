import json
import random

FILENAME = "savegame.json"


def roll_attribute(base=10):
    quotient, remainder = divmod(random.randint(1, 12), random.randint(1, 4))
    return base + quotient


def create():
    characters = []
    for label in ("A", "B"):
        name = input(f"Name for character {label}: ")
        characters.append({"name": name, "strength": roll_attribute(), "skill": roll_attribute()})
    with open(FILENAME, "w") as fh:
        json.dump(characters, fh, indent=2)
    print("Characters created and saved.")


def view():
    try:
        with open(FILENAME) as fh:
            for c in json.load(fh):
                print(c["name"], c["strength"], c["skill"])
    except FileNotFoundError:
        print("Nothing saved yet.")


while True:
    option = input("1) Create two characters\n2) View saved\n3) Quit\nOption: ")
    if option == "1":
        create()
    elif option == "2":
        view()
    elif option == "3":
        break
#: uses-remainder: return base + quotient => return base + remainder
#: empty-file: json.dump(characters, fh, indent=2) => json.dumps(characters, indent=2)
#: d12-from-zero: quotient, remainder = divmod(random.randint(1, 12), random.randint(1, 4)) => quotient, remainder = divmod(random.randint(0, 12), random.randint(1, 4))
