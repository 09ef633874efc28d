import random
#these are the numbers on each dice
four=[1,2,3,4]
six=[1,2,3,4,5,6]
twelve=[1,2,3,4,5,6,7,8,9,10,11,12]
play=True
while play==True:
    print("Wich dice would you like to use")
    print("4, 6 or 12")
    x=int(input())
    if x==4:
        y=random.choice(four)
    elif x==6:
        y=random.choice(six)
    elif x==12:
        y=random.choice(twelve)
    else:
        print("ERROR try agian")
        continue
    print("You chose the",x,"sided dice")
    print("Your score is",y)
    print("Play agian? y/n")
    z=input()
    if z=="n":
        play=False
#: face-left-out-of-list: 9,10,11,12] => 9,10,12]
#: prints-sides-as-score: "Your score is",y => "Your score is",x
