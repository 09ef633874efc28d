from random import randint
f=open("stats.txt","w")
for i in range(1,3):
    n=input("name "+str(i)+": ")
    st=randint(1,12)//randint(1,4)+10
    sk=randint(1,12)//randint(1,4)+10
    print(n,st,sk)
    f.write("%s strength=%s skill=%s\n"%(n,st,sk))
f.close()
#: range-end: range(1,3) => range(1,2)
#: write-outside-loop: sk)\n    f.write => sk)\nf.write
#: dice-swapped: randint(1,12)//randint(1,4) => randint(1,4)//randint(1,12)
