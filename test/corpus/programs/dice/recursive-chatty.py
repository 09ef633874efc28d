import random
import time
name=input("Hello whats your name? ")
print("Hi",name,"welcome to my dice game!!!")
def game():
    dice=input("Wich dice do you want, 4 6 or 12? ")
    if dice=="4" or dice=="6" or dice=="12":
        print("rolling...")
        time.sleep(1)
        score=random.randint(1,int(dice))
        print(name,"you threw the",dice,"sided dice and got",score)
        again()
    else:
        print("Thats not one of the dice silly")
        game()
def again():
    a=input("Do you want another go? ")
    if a=="yes" or a=="Yes" or a=="y":
        game()
    else:
        print("ok bye",name)
game()
#: or-always-true: dice=="4" or dice=="6" or dice=="12" => dice=="4" or "6" or "12"
#: again-no-brackets: score)\n        again() => score)\n        again
#: text-as-limit: int(dice) => dice
