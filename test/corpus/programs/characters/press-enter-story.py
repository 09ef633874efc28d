import random
import time
print("~~~~~~~~~~~~~~~~~~~~~~~~~~~~")
print("  o==[]::::::::::::::::>")
print("    DUNGEON OF DOOM")
print("~~~~~~~~~~~~~~~~~~~~~~~~~~~~")
def attribute(what):
    input("Press enter to throw the 12 sided dice for "+what)
    twelve = random.randint(1,12)
    print("You got",twelve)
    input("Press enter to throw the 4 sided dice")
    four = random.randint(1,4)
    print("You got",four)
    time.sleep(1)
    total = 10 + twelve // four
    print("So your",what,"is",total)
    return total
text = ""
for who in ["first","second"]:
    name = input("What do they call the "+who+" brave adventurer? ")
    Strength = attribute("strength")
    Skill = attribute("skill")
    text = text + name + "\nstrength: " + str(Strength) + "\nskill: " + str(Skill) + "\n"
myfile = open("adventurers.txt","w")
myfile.write(text)
myfile.close()
input("All done, press enter to exit")
#: text-replaced: text = text + name => text = name
#: no-return: total)\n    return total => total)
#: brackets: 10 + twelve // four => (10 + twelve) // four
