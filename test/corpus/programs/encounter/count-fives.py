import random
def fives(big, small):
	if small > big:
		big, small = small, big
	gap = big - small
	count = 0
	while gap >= 5:
		gap = gap - 5
		count = count + 1
	return count
S1=int(input("strenght of character one "))
S2=int(input("strenght of character two "))
K1=int(input("skill of character one "))
K2=int(input("skill of character two "))
SM=fives(S1,S2)
KM=fives(K1,K2)
input("hit enter to throw the dice")
D1=random.randint(1,6)
D2=random.randint(1,6)
print("one got",D1,"two got",D2)
if D1==D2:
	print("draw")
else:
	if D1>D2:
		S1,K1,S2,K2=S1+SM,K1+KM,S2-SM,K2-KM
	else:
		S1,K1,S2,K2=S1-SM,K1-KM,S2+SM,K2+KM
if K1<0:
	K1=0
if K2<0:
	K2=0
print("character one strenght",S1,"skill",K1)
print("character two strenght",S2,"skill",K2)
if not S1>0:
	print("character one is dead")
if not S2>0:
	print("character two is dead")
#: boundary: gap >= 5 => gap > 5
#: bad-swap: big, small = small, big => big = small
#: lower-wins: D1>D2 => D1<D2
#: if-for-while: while gap => if gap
