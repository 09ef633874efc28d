"""Controlled assessment task 1: simulate throwing a die."""
import random

VALID_SIDES = (4, 6, 12)


class Die:
    def __init__(self, sides):
        self.sides = sides

    def roll(self):
        return random.randint(1, self.sides)


def get_sides():
    """Keep asking until the user gives a die that exists."""
    while True:
        try:
            sides = int(input("Enter the number of sides (4/6/12): "))
        except ValueError:
            print("Invalid input - whole numbers only.")
        else:
            if sides in VALID_SIDES:
                return sides
            print(f"There is no {sides} sided die in this game.")


def main():
    running = True
    while running:
        die = Die(get_sides())
        print(f"{die.sides} sided die thrown, score {die.roll()}")
        running = input("Throw again? [y/n]: ").strip().lower().startswith("y")


if __name__ == "__main__":
    main()
#: die-chosen-only-once:     while running:\n        die = Die(get_sides()) =>     die = Die(get_sides())\n    while running:
#: range-check-not-list: if sides in VALID_SIDES: => if 4 <= sides <= 12:
