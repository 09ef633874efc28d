import random

players = []

def setup():
    players.clear()
    for i in range(2):
        name = input("Name: ")
        strength = int(input(name + "'s strength (1-50): "))
        skill = int(input(name + "'s skill (1-50): "))
        players.append({"name": name, "strength": min(strength, 50), "skill": min(skill, 50)})

def fight():
    p, q = players
    mod = {key: abs(p[key] - q[key]) // 5 for key in ("strength", "skill")}
    rolls = {each["name"]: random.randint(1, 6) for each in players}
    print(rolls)
    if len(set(rolls.values())) == 1:
        print("No change")
        return
    loser, winner = sorted(players, key=lambda each: rolls[each["name"]])
    for key in mod:
        winner[key] += mod[key]
        loser[key] = max(0, loser[key] - mod[key])
    print("Winner:", winner)
    print("Loser:", loser)
    if loser["strength"] == 0:
        print(winner["name"], "has killed", loser["name"])

while True:
    choice = input("a) Rules\nb) Fight\nc) Set up the characters\nq) Quit\n").lower()
    if choice == "a":
        print("The higher of 2 dice wins.")
    elif choice == "b" and not players:
        print("There is nobody to fight yet")
    elif choice == "b":
        fight()
    elif choice == "c":
        setup()
    elif choice == "q":
        break
#: no-death: loser["strength"] == 0 => loser["strength"] < 0
#: lives-at-0: if loser["strength"] == 0 => if old < mod["strength"] && for key in mod: => old = loser["strength"]\n    for key in mod:
#: skill-from-strength: p[key] - q[key] => p["strength"] - q["strength"]
#: no-floor: max(0, loser[key] - mod[key]) => loser[key] - mod[key] && == 0 => <= 0
#: undivided:  // 5 => 
#: no-gain: winner[key] += mod[key] => winner[key] + mod[key]
#: signed: abs( => (
#: tie-wins: == 1: => == 0:
#: wrong-die: randint(1, 6) => randint(1, 7)
#: crash: "Winner:", winner => "Winner:" + winner
