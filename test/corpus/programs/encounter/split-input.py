from random import randrange
print("Type strength then skill with a comma eg 14,12")
s1, k1 = map(int, input("P1: ").split(","))
s2, k2 = map(int, input("P2: ").split(","))
sm = abs(s1-s2)//5
km = abs(k1-k2)//5
t1 = randrange(6)+1
t2 = randrange(6)+1
print("throws", t1, t2)
way = 0
if t1 > t2: way = 1
if t1 < t2: way = -1
s1 = s1 + way*sm
s2 = s2 - way*sm
k1 = max(0, k1 + way*km)
k2 = max(0, k2 - way*km)
print("P1 strength", s1, "skill", k1, "DEAD" if s1 <= 0 else "alive")
print("P2 strength", s2, "skill", k2, "DEAD" if s2 <= 0 else "alive")
#: die-from-zero: t2 = randrange(6)+1 => t2 = randrange(6)
#: both-gain: s2 - way => s2 + way
#: pasted-check: if s2 <= 0 => if s1 <= 0
#: tie-not-neutral: way = 0 => way = 1
