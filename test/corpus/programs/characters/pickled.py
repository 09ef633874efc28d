import pickle
import random

class Fighter:
    def __init__(self, name):
        self.name = name
        self.strength = 10
        self.skill = 10

    def train(self):
        self.strength += int(random.randint(1, 12) / random.randint(1, 4))
        self.skill += int(random.randint(1, 12) / random.randint(1, 4))

ready = input("Are you ready to begin? ")
if ready.lower() in ("yes", "y"):
    names = input("Type both names, with a comma between: ").split(",")
    fighters = [Fighter(name.strip()) for name in names]
    for fighter in fighters:
        fighter.train()
        print(f"--- {fighter.name} ---\nskill    {fighter.skill}\nstrength {fighter.strength}")
    pickle.dump(fighters, open("fighters.p", "wb"))
#: unrounded: += int( => += (
#: nearest: += int( => += round(
#: no-ten: += int( => = int(
#: upside-down: (1, 12) / random.randint(1, 4) => (1, 4) / random.randint(1, 12)
#: wrong-die: randint(1, 4) => randint(1, 5)
#: shared: self.skill += int(random.randint(1, 12) / random.randint(1, 4)) => self.skill = self.strength
#: no-file: pickle.dump(fighters, open("fighters.p", "wb")) => pickle.dumps(fighters)
#: lost-value: dump(fighters => dump(fighter
#: no-names: dump(fighters => dump([(f.strength, f.skill) for f in fighters]
#: crash: "wb" => "w"
