import random
text = ""
for i in (1, 2):
    name = input("Enter a name for player " + str(i) + ": ")
    while True:
        a = 10 + random.randint(1, 12) // random.randint(1, 4)
        b = 10 + random.randint(1, 12) // random.randint(1, 4)
        print("Strength", a, "mighty" if a > 14 else "puny", "Skill", b)
        if input("Do you want to roll these again? (y/n) ") == "n":
            break
    text += f"{name}|{a}|{b}\n"
if input("Would you like to save? ") == "yes":
    open("out.txt", "w").write(text)
