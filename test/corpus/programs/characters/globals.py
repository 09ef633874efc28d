import random, math
name = ""
strength = 0
skill = 0
def getname():
    global name
    name = input("Enter a name for your warrior: ")
def getstrength():
    global strength
    strength = 10 + math.floor(random.randint(1,12) / random.randint(1,4))
def getskill():
    global skill
    skill = 10 + math.floor(random.randint(1,12) / random.randint(1,4))
def save():
    f = open("Warriors.txt", "a")
    f.write("Name: " + name + "\nStrength: " + str(strength) + "\nSkill: " + str(skill) + "\n\n")
    f.close()
    print(name, "has been saved!")
getname()
getstrength()
getskill()
save()
print("Now the second one")
getname()
getstrength()
getskill()
save()
#: missing-global: getskill():\n    global skill => getskill():
#: overwrites: "a") => "w")
#: second-not-rolled: one")\ngetname()\ngetstrength() => one")\ngetname()
