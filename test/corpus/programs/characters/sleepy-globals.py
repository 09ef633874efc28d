import random
import time
def throw():
    global answer
    print("Throwing the dice...")
    time.sleep(1)
    d12 = random.randrange(1,13)
    d4 = random.randrange(1,5)
    print("You got", d12, "and", d4)
    answer = d12 // d4
text = ""
count = 0
while count < 2:
    name = input("Greetings traveller, what is your name? ")
    strength = 10
    skill = 10
    throw() # for strenght
    strength = strength + answer
    throw() # for skill
    skill = skill + answer
    text = text + name + "\nStrenght = " + str(strength) + "\nSkill = " + str(skill) + "\n"
    count = count + 1
myfile = open("game.txt","w")
myfile.write(text)
myfile.close()
#: never-twelve: (1,13) => (1,12)
#: no-rethrow: throw() # for skill => throw # for skill
#: loses-first: text = text + name => text = name
#: wrong-base: skill = skill + => skill = strength +
