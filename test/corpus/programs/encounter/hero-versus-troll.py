import random,time
print("You are walking over a bridge when a troll jumps out!")
time.sleep(1)
herostrength=int(input("Enter the heros strength: "))
heroskill=int(input("Enter the heros skill: "))
trollstrength=int(input("Enter the trolls strength: "))
trollskill=int(input("Enter the trolls skill: "))

smod=abs(herostrength-trollstrength)//5
kmod=abs(heroskill-trollskill)//5
print("The strength modifyer is",smod,"and the skill modifyer is",kmod)

input("Press enter to roll for the hero")
herodice=random.randint(1,6)
print("The hero gets",herodice)
input("Press enter to roll for the troll")
trolldice=random.randint(1,6)
print("The troll gets",trolldice)
time.sleep(1)

if herodice>trolldice:
    print("The hero won the fight")
    herostrength=herostrength+smod
    heroskill=heroskill+kmod
    trollstrength=trollstrength-smod
    trollskill=trollskill-kmod
elif herodice<trolldice:
    print("The troll won the fight")
    trollstrength=trollstrength+smod
    trollskill=trollskill+kmod
    herostrength=herostrength-smod
    heroskill=heroskill-kmod
else:
    print("You both miss")

if heroskill<0:
    heroskill=0
if trollskill<0:
    trollskill=0

if herostrength<=0:
    herostrength=0
    print("Oh no the hero has died")
if trollstrength<=0:
    trollstrength=0
    print("The troll has died")
print("Hero: strength =",herostrength,"skill =",heroskill)
print("Troll: strength =",trollstrength,"skill =",trollskill)
#: wrong-modifier-on-one-line: heroskill=heroskill-kmod => heroskill=heroskill-smod
#: dies-from-low-skill: if trollstrength<=0: => if trollskill<=0:
