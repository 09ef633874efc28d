import os, random
os.system("color 0a")
os.system("title DICE ROLLER")
choice = 0
while choice != 4:
    os.system("cls")
    print("=========== MENU ===========")
    print("1) Four sided dice")
    print("2) Six sided dice")
    print("3) Twelve sided dice")
    print("4) Exit")
    try:
        choice = int(input("Option: "))
    except ValueError:
        choice = 0
    if choice == 1:
        print("Dice: D4")
        print("Score:", random.randrange(1,5))
    elif choice == 2:
        print("Dice: D6")
        print("Score:", random.randrange(1,7))
    elif choice == 3:
        print("Dice: D12")
        print("Score:", random.randrange(1,13))
    elif choice == 4:
        break
    else:
        print("INVALID OPTION")
        continue
    input("Press ENTER to go back to the menu")
#: range-end-short: (1,5) => (1,4) && (1,7) => (1,6) && (1,13) => (1,12)
#: pasted-six: randrange(1,13) => randrange(1,7)
#: menu-text-vs-number: int(input("Option: ")) => input("Option: ")
