from random import *
import os
os.system("cls")
twelves = [randint(1,12) for i in range(4)]
fours = [randint(1,4) for i in range(4)]
vals = []
for k in range(4):
    vals.append(10 + twelves[k] // fours[k])
A = input("CHARACTER A NAME >> ")
B = input("CHARACTER B NAME >> ")
out = "NAME\tSTRENGTH\tSKILL\n"
out += A + "\t" + str(vals[0]) + "\t" + str(vals[1]) + "\n"
out += B + "\t" + str(vals[2]) + "\t" + str(vals[3]) + "\n"
print(out)
F = open("TABLE.TXT", "w")
F.write(out)
F.close()
input("PRESS ENTER")
#: one-d4: fours[k] => fours[0]
#: replaces-text: out += B => out = B
#: quoted-variable: F.write(out) => F.write("out")
#: d12-too-big: randint(1,12) => randint(1,13)
