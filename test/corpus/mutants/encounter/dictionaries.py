import random


def ask(number):
    name = input(f"Name of character {number}: ")
    return {
        "name": name,
        "strength": int(input(f"{name}'s strength: ")),
        "skill": int(input(f"{name}'s skill: ")),
    }


def encounter(first, second):
    #< first, second = {"name": "A", "strength": v[0], "skill": v[1]}, {"name": "B", "strength": v[2], "skill": v[3]}
    strength_change = int(abs(first["strength"] - second["strength"]) / 5)
    skill_change = int(abs(first["skill"] - second["skill"]) / 5)
    throw1 = random.randrange(1, 7)
    throw2 = random.randrange(1, 7)
    print(first["name"], "throws", throw1, "and", second["name"], "throws", throw2)
    if throw1 == throw2:
        print("It is a draw")
    else:
        winner, loser = (first, second) if throw1 > throw2 else (second, first)
        winner["strength"] = winner["strength"] + strength_change
        winner["skill"] = winner["skill"] + skill_change
        loser["strength"] = loser["strength"] - strength_change
        loser["skill"] = max(0, loser["skill"] - skill_change)
        if loser["strength"] < 1:
            print(loser["name"], "has died")
    #> [throw1, throw2, max(0, first["strength"]), first["skill"], "A has died" in said, max(0, second["strength"]), second["skill"], "B has died" in said]


people = [ask(1), ask(2)]
encounter(*people)
for person in people:
    print(f"{person['name']} now has {person['strength']} strength and {person['skill']} skill")
