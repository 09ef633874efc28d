import random
playagain = "yes"
while playagain == "yes":
    alive1 = True
    alive2 = True
    str_1 = int(input("Character 1 Strength? "))
    skl_1 = int(input("Character 1 Skill? "))
    str_2 = int(input("Character 2 Strength? "))
    skl_2 = int(input("Character 2 Skill? "))
    str_diff = abs(str_1 - str_2)
    skl_diff = abs(skl_1 - skl_2)
    str_mod = str_diff // 5
    skl_mod = skl_diff // 5
    throw1 = random.randint(1,6)
    throw2 = random.randint(1,6)
    print ("Throws:", throw1, throw2)
    if throw1 == throw2:
        str_mod = 0
        skl_mod = 0
    if throw1 < throw2:
        #flip them round
        str_mod = -str_mod
        skl_mod = -skl_mod
    str_1 += str_mod
    skl_1 += skl_mod
    str_2 -= str_mod
    skl_2 -= skl_mod
    if skl_1 < 0:
        skl_1 = 0
    if skl_2 < 0:
        skl_2 = 0
    if str_1 <= 0:
        alive1 = False
    if str_2 <= 0:
        alive2 = False
    print ("Character 1: strength", str_1, "skill", skl_1)
    print ("Character 2: strength", str_2, "skill", skl_2)
    if alive1 == False:
        print ("Character 1 died")
    if alive2 == False:
        print ("Character 2 died")
    playagain = input("New battle? (yes/no) ")
#: false-in-quotes: alive2 = False => alive2 = "False"
#: rounds-nearest: str_diff // 5 => round(str_diff / 5) && skl_diff // 5 => round(skl_diff / 5)
#: tie-changes-skill: str_mod = 0\n        skl_mod = 0 => str_mod = 0
