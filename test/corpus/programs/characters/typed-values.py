#= fail
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a = int(input("Strength: "))
    b = int(input("Skill: "))
    print(name, "strength", a, "skill", b, file=f)
