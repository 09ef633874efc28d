"""Controlled assessment task 1: simulate throwing a chosen die."""
import random

VALID_SIDES = (4, 6, 12)


class Die:
    def __init__(self, sides):
        self.sides = sides

    def roll(self):
        return random.randint(1, self.sides)


def get_sides():
    """Keep asking until we get a die that exists."""
    while True:
        try:
            sides = int(input("Choose a die (4, 6 or 12 sides): "))
        except ValueError:
            print("Please enter a whole number.")
            continue
        if sides in VALID_SIDES:
            return sides
        print("That die is not part of this game.")


def play_again():
    while True:
        reply = input("Roll again? [y/n]: ").strip().lower()
        if reply in ("y", "yes"):
            return True
        if reply in ("n", "no"):
            return False
        print("Please answer y or n.")


def main():
    while True:
        die = Die(get_sides())
        print(f"{die.sides} sided dice thrown, score {die.roll()}")
        if not play_again():
            break


if __name__ == "__main__":
    main()
#: die-chosen-only-once:     while True:\n        die = Die(get_sides()) =>     die = Die(get_sides())\n    while True:
#: range-check-only: if sides in VALID_SIDES: => if 4 <= sides <= 12:
