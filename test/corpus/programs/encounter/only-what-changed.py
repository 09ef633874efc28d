import random
n = [input("Name 1: "), input("Name 2: ")]
v = {x: [int(input(p + " " + x + ": ")) for p in n] for x in ("strength", "skill")}
r = [random.randint(1, 6), random.randint(1, 6)]
if r[0] == r[1]:
    print("Nothing happens")
else:
    w = r.index(max(r))
    for x in v:
        m = abs(v[x][0] - v[x][1]) // 5
        if m > 0:
            v[x][w] += m
            v[x][1 - w] = max(0, v[x][1 - w] - m)
            print(n[w] + "'s", x, "goes up by", m, "to", v[x][w])
            print(n[1 - w] + "'s", x, "goes down by", m, "to", v[x][1 - w])
    if v["strength"][1 - w] == 0: print(n[1 - w], "is dead")
#: skips-one: m > 0 => m > 1
#: winner-only unsure:             print(n[1 - w] + "'s", x, "goes down by", m, "to", v[x][1 - w])\n => 
#: winner-only-wrong:             print(n[1 - w] + "'s", x, "goes down by", m, "to", v[x][1 - w])\n =>  && // 5 => // 2
