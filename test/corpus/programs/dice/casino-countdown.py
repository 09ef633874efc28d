import random
import time

print("~~~ Welcome to the Lucky Dice Casino ~~~")
time.sleep(1)
print("We have a 4 sided, a 6 sided and a 12 sided dice on the table tonight")
input("Press ENTER to begin")

finished = False
while finished == False:
    valid = False
    while valid == False:
        userdice = input("Which dice are you feeling lucky with? ")
        if userdice == "4" or userdice == "6" or userdice == "12":
            valid = True
        else:
            print("Hey no cheating! Only 4, 6 or 12")
    top = int(userdice)
    for word in ["Ready...", "Steady...", "THROW!"]:
        print(word)
        time.sleep(0.4)
    lucky = random.randint(1, top)
    print("{} sided dice thrown, score {}".format(top, lucky))
    if lucky == top:
        print("JACKPOT thats the best you can get :)")
    carryon = input("Do you want to play again (Yes/No)? ")
    if carryon.lower().startswith("n"):
        finished = True
print("Come back soon")
#: one-too-high: randint(1, top) => randint(1, top + 1)
#: finished-whatever-the-answer:     if carryon.lower().startswith("n"):\n        finished = True =>     finished = True
