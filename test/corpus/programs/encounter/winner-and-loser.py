import random
a = [int(input("Character one strength: ")), int(input("Character one skill: "))]
b = [int(input("Character two strength: ")), int(input("Character two skill: "))]
m, o = abs(a[0] - b[0]) // 5, abs(a[1] - b[1]) // 5
x, y = random.randint(1, 6), random.randint(1, 6)
if x != y:
    w, l = (a, b) if x > y else (b, a)
    print("Character", "one" if x > y else "two", "wins!")
    print("The winner's strength is", w[0] + m, "and skill is", w[1] + o)
    print("The loser's strength is", l[0] - m, "and skill is", max(0, l[1] - o))
    if l[0] - m <= 0: print("The loser dies")
#: roles-crossed: The winner's => The XX && The loser's => The winner's && XX => loser's
#: story pass: print("The loser's strength is", l[0] - m, "and skill is", => print("Character", "one" if x > y else "two", "knocks them down to", l[0] - m, "strength and skill of",
#: was pass: w[0] + m, "and => w[0] + m, "(was", w[0], ") and
#: unnamed pass: The winner's strength => Strength && The loser's strength => Strength
