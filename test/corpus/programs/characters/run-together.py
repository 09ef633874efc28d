#= unsure
import random
d = random.randint(1, 6)
out = open("stats", "w")
i = 0
while i < 2:
    charname = input(">>> ")
    x = random.randint(1, 4)
    y = random.randint(1, 12)
    s1 = y // x + 10
    x = random.randint(1,4)
    y = random.randint(1,12)
    s2 = y // x + 10
    out.write(charname)
    out.write(str(s1))
    out.write(str(s2))
    i = i + 1
out.close()
print(open("stats").read())
input("Press any key to exit")
#: unrounded: y // x => y / x
#: nearest: y // x => round(y / x)
#: no-ten:  + 10 => 
#: upside-down: y // x => x // y
#: wrong-die: randint(1,12) => randint(1,10)
#: shared:     x = random.randint(1,4)\n    y = random.randint(1,12)\n => 
#: no-file: out = open("stats", "w") => import io; out = io.StringIO() && print(open("stats").read()) => print(s1, s2)
#: lost-value: write(str(s2)) => write(str(s1))
#: no-names: out.write(charname) => out.write(" ")
#: crash: str(s2) => s2
