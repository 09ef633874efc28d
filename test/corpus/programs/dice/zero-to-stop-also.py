import random
print("DICE")
print("type 0 when you want to stop")
d=int(input("sides? 4,6,12 "))
while d!=0:
    if d in (4,6,12):
        x=int(random.random()*d)+1
        print("%d sided dice thrown, score %d" % (d,x))
    else:
        print("error")
    d=int(input("sides? 4,6,12 "))
print("the end")
#: forgot-add-one: *d)+1 => *d)
#: numbers-wrong-way-round: % (d,x) => % (x,d)
