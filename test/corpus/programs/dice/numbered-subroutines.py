import random, time, sys

def dice4():
    roll = random.randint(1, 4)
    print("The 4 sided dice was thrown and you scored", roll)

def dice6():
    roll = random.randint(1, 6)
    print("The 6 sided dice was thrown and you scored", roll)

def dice12():
    roll = random.randint(1, 12)
    print("The 12 sided dice was thrown and you scored", roll)

loop = 1
while loop == 1:
    print("""
Main Menu
1. Roll a 4 sided dice
2. Roll a 6 sided dice
3. Roll a 12 sided dice
4. Exit
""")
    choice = input("Enter your choice (1-4): ")
    if choice == "1":
        dice4()
    elif choice == "2":
        dice6()
    elif choice == "3":
        dice12()
    elif choice == "4":
        print("Closing...")
        time.sleep(0.5)
        sys.exit()
    else:
        print("Invalid choice!")
    time.sleep(0.5)
#: menu-calls-wrong-die: "2":\n        dice6() => "2":\n        dice4()
#: rolls-from-zero: randint(1, => randint(0,
