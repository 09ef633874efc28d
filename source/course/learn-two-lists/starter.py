names = []
scores = []
for batter in range(3):
    names.append(input("Name? "))
    scores.append(int(input("Runs? ")))

# Find the place of the highest score. Show its name and its score.
