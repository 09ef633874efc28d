import random
valid = [4, 6, 12]
playing = True
while playing:
    try:
        sides = int(input("Enter the number of sides (4/6/12): "))
    except ValueError:
        print("Numbers only please")
        continue
    if sides not in valid:
        print("Invalid dice")
        continue
    result = random.randint(1, sides)
    print(f"You threw a {sides} sided dice and scored {result}")
    if input("Roll again? (y/n) ").lower() == "n":
        playing = False
#: any-in-range: [4, 6, 12] => range(4, 13)
#: one-too-high: (1, sides) => (1, sides + 1)
#: forgot-f: print(f" => print("
#: backwards-again: == "n" => == "y"
