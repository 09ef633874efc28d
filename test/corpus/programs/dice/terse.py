import random as r
n=int(input("sides (0=end)"))
while n!=0:
  if n in [4,6,12]:
    s=r.randint(1,n)
    print(n,"sides =",s)
  else:print("no")
  n=int(input("sides (0=end)"))
#: any-in-between: n in [4,6,12] => n>=4 and n<=12
#: if-for-while: while n!=0 => if n!=0
#: ask-unindented: "no")\n  n=int => "no")\nn=int
