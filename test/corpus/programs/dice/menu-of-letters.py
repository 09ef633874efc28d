import random, time
def roll(sides):
    print("Rolling...")
    time.sleep(1)
    score = random.randrange(1, sides+1)
    print("The", sides, "sided dice landed on", score)
choice = ""
while choice != "Q":
    print("A) 4 sided\nB) 6 sided\nC) 12 sided\nQ) Quit")
    choice = input("Pick an option: ").upper()
    if choice == "A":
        roll(4)
    elif choice == "B":
        roll(6)
    elif choice == "C":
        roll(12)
#: never-top: sides+1 => sides
#: wrong-die: roll(12) => roll(6)
#: no-brackets: .upper() => .upper
#: shows-sides: on", score) => on", sides)
