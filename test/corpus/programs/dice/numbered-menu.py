import random, time, os

def menu():
    os.system("cls")
    print("==== DICE ====")
    print("1. Four sided")
    print("2. Six sided")
    print("3. Twelve sided")
    print("4. Quit")
    return input("> ")

while True:
    choice = menu()
    if choice == "1":
        size = 4
    elif choice == "2":
        size = 6
    elif choice == "3":
        size = 12
    elif choice == "4":
        break
    else:
        print("Not on the menu")
        continue
    print("Rolling...")
    time.sleep(2)
    print("The %d sided die shows %d" % (size, random.randrange(size) + 1))
    input("Press Enter to continue")
#: never-top: randrange(size) => randrange(size - 1)
#: zero: (size) + 1 => (size)
#: wrong-die: size = 12 => size = 10
#: once: input("Press Enter to continue") => input("Press Enter to continue")\n    break
#: fixed-die: while True:\n    choice = menu() => choice = menu()\nwhile True:
#: any-die: print("Not on the menu")\n        continue => size = int(choice)
#: no-die: "The %d sided die shows %d" % (size, => "The die shows %d" % (
#: no-score: shows %d" % (size, random.randrange(size) + 1)) => is thrown" % size); random.randrange(size)
#: crash: time.sleep => tme.sleep
