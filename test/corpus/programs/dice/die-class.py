import random

class Die:
    def __init__(self, sides):
        self.sides = sides
        self.value = 1
    def roll(self):
        self.value = random.randint(1, self.sides)
    def show(self):
        print("The {}-sided die shows {}".format(self.sides, self.value))

bag = {"4": Die(4), "6": Die(6), "12": Die(12)}
while True:
    ans = input("Die to throw (4, 6, 12) or quit > ").strip()
    if ans == "quit":
        break
    try:
        d = bag[ans]
    except KeyError:
        print("Not in the bag")
    else:
        d.roll()
        d.show()
#: forgot-self: self.value = random => value = random
#: roll-not-called: d.roll() => d.roll
#: swapped-format: format(self.sides, self.value) => format(self.value, self.sides)
