import random

p1 = input("player 1 choose a name: ")
p1strenth = int(input(p1 + " choose your strenth: "))
p1skill = int(input(p1 + " choose your skill: "))
p2 = input("player 2 choose a name: ")
p2strenth = int(input(p2 + " choose your strenth: "))
p2skill = int(input(p2 + " choose your skill: "))

turn = 1
while True:
    print("=== ROUND", turn, "===")
    strenthmod = (max(p1strenth, p2strenth) - min(p1strenth, p2strenth)) // 5
    skillmod = (max(p1skill, p2skill) - min(p1skill, p2skill)) // 5
    p1dice = random.randint(1, 6)
    p2dice = random.randint(1, 6)
    print(p1, "roled a", p1dice, "and", p2, "roled a", p2dice)
    if p1dice == p2dice:
        print("no one wins this round")
    elif p1dice > p2dice:
        p1strenth += strenthmod
        p1skill += skillmod
        p2strenth -= strenthmod
        p2skill -= skillmod
    else:
        p2strenth += strenthmod
        p2skill += skillmod
        p1strenth -= strenthmod
        p1skill -= skillmod
    if p1skill <= 0:
        p1skill = 0
    if p2skill <= 0:
        p2skill = 0
    print(p1, "has", p1strenth, "strenth and", p1skill, "skill")
    print(p2, "has", p2strenth, "strenth and", p2skill, "skill")
    if p1strenth <= 0:
        print(p1, "is ded!!! they died so", p2, "wins the game")
        break
    if p2strenth <= 0:
        print(p2, "is ded!!! they died so", p1, "wins the game")
        break
    if input("another round? Y/N ").upper() != "Y":
        break
    turn += 1
#: name-error-when-second-wins: p2skill += skillmod => p2skill += skilmod
#: strength-decides-winner: elif p1dice > p2dice: => elif p1strenth > p2strenth:
#: divides-by-four: strenthmod = (max(p1strenth, p2strenth) - min(p1strenth, p2strenth)) // 5\n    skillmod = (max(p1skill, p2skill) - min(p1skill, p2skill)) // 5 => strenthmod = (max(p1strenth, p2strenth) - min(p1strenth, p2strenth)) // 4\n    skillmod = (max(p1skill, p2skill) - min(p1skill, p2skill)) // 4
