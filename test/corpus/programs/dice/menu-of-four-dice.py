#= fail
import random
dice = {"1": 4, "2": 6, "3": 12, "4": 30}
while True:
    for key in dice:
        print(key + ") d" + str(dice[key]))
    key = input("Choice: ")
    if key in dice:
        print("You threw a d" + str(dice[key]), "and got", random.randint(1, dice[key]))
#: a-small-one: "4": 30 => "4": 3
#: only-three pass: , "4": 30 => 
