import random
def create(n):
    print("--- Character", n, "---")
    name = input("Name: ")
    strength = 10 + divmod(random.randint(1,12), random.randint(1,4))[0]
    skill = 10 + int(random.randint(1,12) / random.randint(1,4))
    return name, strength, skill
n1, st1, sk1 = create(1)
n2, st2, sk2 = create(2)
filename = input("What do you want to call the file? ") + ".txt"
with open(filename, "w") as f:
    print(n1, "Strength:", st1, "Skill:", sk1, file=f)
with open(filename, "a") as f:
    print(n2, "Strength:", st2, "Skill:", sk2, file=f)
print("Its saved as", filename)
#: second-overwrites: "a") => "w")
#: screen-only: sk1, file=f) => sk1)
#: remainder: [0] => [1]
#: not-rounded: 10 + int( => 10 + float(
