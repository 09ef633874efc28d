import random
strength1 = int(input("player 1 strength "))
skill1 = int(input("player 1 skill "))
strength2 = int(input("player 2 strength "))
skill2 = int(input("player 2 skill "))
strengthmod = abs(strength1-strength2)//5
skillmod = abs(skill1-skill2)//5
print("strength modifier is",strengthmod)
print("skill modifier is",skillmod)
dice1 = random.randint(1,6)
dice2 = random.randint(1,6)
print("player 1 roled",dice1)
print("player 2 roled",dice2)
if dice1 == dice2:
    print("its a draw nothing happens")
elif dice1 > dice2:
    print("player 1 wins")
    strength1 = strength1+strengthmod
    skill1 = skill1+skillmod
    strength2 = strength2-strengthmod
    skill2 = skill2-skillmod
else:
    print("player 2 wins")
    strength2 = strength2+strengthmod
    skill2 = skill2+skillmod
    strength1 = strength1-strengthmod
    skill1 = skill1-skillmod
if skill1 < 0:
    skill1 = 0
if skill2 < 0:
    skill2 = 0
print("player 1 strength",strength1,"skill",skill1)
print("player 2 strength",strength2,"skill",skill2)
if strength1 <= 0:
    print("player 1 is dead")
if strength2 <= 0:
    print("player 2 is dead")
#: difference-can-be-negative: abs( => (
#: double-equals-does-nothing:     skill2 = 0 =>     skill2 == 0
