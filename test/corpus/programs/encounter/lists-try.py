import random
def ask(msg):
    try:
        return int(input(msg))
    except ValueError:
        print("Thats not a number!!")
        return ask(msg)
strength=[0,0]
skill=[0,0]
dice=[0,0]
for i in range(2):
    strength[i]=ask("Strength for player "+str(i+1)+": ")
    skill[i]=ask("Skill for player "+str(i+1)+": ")
a=(max(strength)-min(strength))//5
b=(max(skill)-min(skill))//5
for i in range(2):
    dice[i]=random.randrange(1,7)
print("dice:",dice)
if dice[0]!=dice[1]:
    w=dice.index(max(dice))
    l=1-w
    strength[w]+=a
    skill[w]+=b
    strength[l]-=a
    skill[l]-=b
for i in range(0,2):
    if skill[i]<0:
        skill[i]=0
    print("Player",i+1,"strength",strength[i],"skill",skill[i])
    if strength[i]<=0:
        print("Player",i+1,"dies")
#: death-outside-loop: skill[i])\n    if strength[i]<=0:\n        print => skill[i])\nif strength[i]<=0:\n    print
#: no-sixes: randrange(1,7) => randrange(1,6)
#: missing-brackets: (max(skill)-min(skill))//5 => max(skill)-min(skill)//5
