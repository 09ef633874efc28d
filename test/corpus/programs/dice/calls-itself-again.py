from random import randint

def game():
    sides=int(input("How many sides would you like your dice to have (4/6/12): "))
    if sides==4 or sides==6 or sides==12:
        number=randint(1,sides)
        print("You threw the",sides,"sided dice and got a",number)
    else:
        print("Sorry we dont have that one")
        game()
        return
    answer=input("Another go? (y/n) ")
    if answer=="y" or answer=="Y":
        game()
    else:
        print("Thanks for playing!!")

print("Welcome to Callums dice game")
game()
#: any-sides-accepted: sides==4 or sides==6 or sides==12 => sides==4 or 6 or 12
#: starts-at-zero: randint(1,sides) => randint(0,sides)
