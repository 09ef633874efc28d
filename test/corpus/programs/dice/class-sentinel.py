"""Task 1: simulate the dice used in the game."""
import random


class Die:
    ALLOWED = (4, 6, 12)

    def __init__(self, sides):
        if sides not in Die.ALLOWED:
            raise ValueError("no such die")
        self.sides = sides

    def throw(self):
        return random.choice(range(1, self.sides + 1))


def main():
    while True:
        text = input("Number of sides (4/6/12), or x to exit: ").strip().lower()
        if text == "x":
            return
        try:
            die = Die(int(text))
        except ValueError:
            print("Invalid choice, please try again.")
            continue
        print(f"Die: d{die.sides} | Score: {die.throw()}")


if __name__ == "__main__":
    main()
#: d8-accepted: ALLOWED = (4, 6, 12) => ALLOWED = (4, 6, 8, 12)
#: shifted-down: return random.choice(range(1, self.sides + 1)) => return random.choice(range(self.sides))
#: main-never-called: \n    main()\n => \n    main\n
