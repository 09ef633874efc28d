import random
import time

initial = 10

def rolldice():
    global score
    twelvesided = random.randint(1,12)
    foursided = random.randint(1,4)
    score = twelvesided // foursided

knight = input("Name the knight: ")
goblin = input("Name the goblin: ")
print("Generating please wait.....")
time.sleep(2)

rolldice()
knightstrength = initial + score
rolldice()
knightskill = initial + score
rolldice()
goblinstrength = initial + score
rolldice()
goblinskill = initial + score

print(knight, "the knight  STR:", knightstrength, " SKILL:", knightskill)
print(goblin, "the goblin  STR:", goblinstrength, " SKILL:", goblinskill)

data = [knight, knightstrength, knightskill, goblin, goblinstrength, goblinskill]
save = open("gamedata.txt","w")
for item in data:
    save.write(str(item) + "\n")
save.close()
print("Data has been saved")
#: last-roll-missed: rolldice()\ngoblinskill => goblinskill
#: names-not-saved: [knight, knightstrength, knightskill, goblin, => [knightstrength, knightskill,
