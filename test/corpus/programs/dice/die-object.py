import random
class Die:
    def __init__(self, sides):
        self.sides = sides
    def throw(self):
        return random.randint(1, self.sides)
dice = {"4": Die(4), "6": Die(6), "12": Die(12)}
while True:
    pick = input("Choose a die (4, 6, 12) or q to quit: ")
    if pick == "q":
        break
    if pick in dice:
        print("Die: {} Score: {}".format(pick, dice[pick].throw()))
    else:
        print("That die does not exist.")
#: no-return: return random => random
#: wrong-size: Die(12) => Die(10)
#: from-zero: randint(1, => randint(0,
#: no-call: .throw())) => .throw))
