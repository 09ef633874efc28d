from random import randint
o=open("chars.csv","w")
for i in range(2):
    n=input("name: ")
    st=randint(1,12)//randint(1,4)+10
    sk=int(randint(1,12)/randint(1,4))+10
    o.write("%s,%s,%s\n"%(n,st,sk))
o.close()
#: one-only: range(2) => range(1,2)
#: true-division: // => /
#: d6: randint(1,4))+10 => randint(1,6))+10
#: strength-twice: (n,st,sk) => (n,st,st)
