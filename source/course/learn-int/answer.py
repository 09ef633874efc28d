print("Big hits")

fours = int(input("Fours? "))
sixes = int(input("Sixes? "))
print("Runs:", fours * 4 + sixes * 6)
