names = []
scores = []
for batter in range(3):
    names.append(input("Name? "))
    scores.append(int(input("Runs? ")))

best = 0
for place in range(len(names)):
    if scores[place] > scores[best]:
        best = place
print(names[best], "is top with", scores[best])
