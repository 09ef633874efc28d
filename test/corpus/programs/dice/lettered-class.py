import random

class Die:
    def __init__(self, sides):
        self.sides = sides
        self.rng = random.Random()

    def roll(self):
        return self.rng.randint(1, self.sides)

bag = {"A": Die(4), "B": Die(6), "C": Die(12)}
playing = input("Do you want to play? (yes/no) ")
while playing.lower().startswith("y"):
    letter = input("Press A for a 4-sided dice, B for a 6-sided dice or C for a 12-sided dice\n")
    if letter not in bag:
        print("Wrong letter!")
        continue
    die = bag[letter]
    print("Score", die.roll(), "on the", die.sides, "sided dice")
    playing = input("Play again? (yes/no) ")
#: never-top: randint( => randrange(
#: zero: randint(1, => randint(0,
#: wrong-die: Die(6), "C": Die(12) => Die(12), "C": Die(6)
#: once: playing = input("Play again? (yes/no) ") => plying = input("Play again? (yes/no) "); break
#: fixed-die: die = bag[letter] => die = bag.setdefault("first", bag[letter])
#: any-die: Die(12)} => Die(12), "D": Die(8)} && dice or C => dice, D for an 8-sided dice or C
#: no-die: , "on the", die.sides, "sided dice" => 
#: no-score: "Score", die.roll(), => "Score", die.roll() and "",
#: crash: def roll(self) => def roll()
