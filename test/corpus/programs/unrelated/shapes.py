#= other
sides = int(input("How many sides? "))
if sides < 3:
    print("That is not a shape")
else:
    print("Each angle is", (sides - 2) * 180 / sides)
