from random import *
while True:
    s=int(input("sides: "))
    if s in (4,6,12):
        r=randint(1,s)
        print("d"+str(s),"=",r)
    else:
        print("no")
#: from-zero: randint(1,s) => randint(0,s)
#: or-chain: s in (4,6,12) => s==4 or 6 or 12
#: no-str: str(s) => s
#: no-int: int(input("sides: ")) => input("sides: ")
