import random
from datetime import datetime

history = []

def roll():
    print("Available dice")
    for each in (4, 6, 12):
        print("  *", each, "sides")
    kind = int(input("Your choice: "))
    if kind not in (4, 6, 12):
        print("We have no such dice.")
        return
    score = int(random.uniform(1, kind + 1))
    history.append(score)
    if score == kind:
        print("Maximum!")
    print(datetime.now().strftime("%H:%M"), "-", kind, "sided dice thrown, score", score)

while True:
    print("[1] Show the history")
    print("[2] Roll a dice")
    print("[0] Exit")
    option = input("Option: ")
    if option == "1":
        print(history)
    if option == "2":
        roll()
    if option == "0":
        break
#: never-top: int(random.uniform(1, kind + 1)) => random.randrange(1, kind)
#: zero: uniform(1, kind + 1) => uniform(0, kind)
#: wrong-die: int(random.uniform(1, kind + 1)) => random.randint(1, 6)
#: once:         roll() =>         roll()\n        break
#: fixed-die: kind = int(input("Your choice: ")) => global kind\n    if not history: kind = int(input("Your choice: "))
#: any-die: kind not in (4, 6, 12) => kind < 1
#: no-die: kind, "sided dice => "dice
#: no-score: , score", score) => ") && score == kind => False
#: crash: history.append(score) => history.append(score, kind)
