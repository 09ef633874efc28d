import random, sys, time

def tetrahedron():
    roll = random.randint(1, 4)
    print("The 4 sided die landed on", roll)

def cube():
    roll = random.randint(1, 6)
    print("The 6 sided die landed on", roll)

def dodecahedron():
    roll = random.randint(1, 12)
    print("The 12 sided die landed on", roll)

# main program starts here
while True:
    print("")
    print("1. Tetrahedron (4 sides)")
    print("2. Cube (6 sides)")
    print("3. Dodecahedron (12 sides)")
    print("4. Exit")
    choice = input("Enter your choice > ")
    time.sleep(0.5)
    if choice == "1":
        tetrahedron()
    elif choice == "2":
        cube()
    elif choice == "3":
        dodecahedron()
    elif choice == "4":
        print("Closing program")
        sys.exit()
    else:
        print("That isnt on the menu")
#: brackets-left-off-call: "2":\n        cube() => "2":\n        cube
#: label-not-changed: The 12 sided die => The 6 sided die
