import random
def dice(n):
    return random.randint(1,n)
def character(number):
    if number > 2:
        print("finished, look in your documents")
        return
    Name = input("Whats character number "+str(number)+"s name ")
    STR = 10
    SKL = 10
    STR = STR + int(dice(12)/dice(4))
    SKL = SKL + int(dice(12)/dice(4))
    doc = open("player"+str(number)+".txt","w")
    doc.write("Name: "+Name+"\r\n")
    doc.write("Strength: "+str(STR)+"\r\n")
    doc.write("Skill: "+str(SKL)+"\r\n")
    doc.close()
    character(number+1)
character(1)
#: same-file: "player"+str(number)+".txt" => "player.txt"
#: builds-on-strength: SKL = SKL + => SKL = STR +
#: die-from-zero: randint(1,n) => randint(0,n)
