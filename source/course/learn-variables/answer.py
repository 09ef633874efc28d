runs = 47

runs = runs + 4
print("Runs:", runs)
runs = runs + 6
print("Runs:", runs)
