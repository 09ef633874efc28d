#= unsure
import random
out = open("saved.txt", "w")
for turn in range(2):
    who = input("Name? ")
    st = 10 + random.randint(1, 12) // random.randint(1, 4)
    sk = 10 + random.randint(1, 12) // random.randint(1, 4)
    print(who, "strength", st, "skill", sk)
    out.write(who + str(st) + str(sk))
out.close()
#: a-line-each unsure: who + str(st) + str(sk) => f"{who},{st}{sk}\\n"
#: across-characters unsure: who + str(st) + str(sk) => f"{st} {who} {sk}"
#: labelled pass: who + str(st) + str(sk) => f"{who}Strength{st}Skill{sk}"
#: no-dice: random.randint(1, 12) // random.randint(1, 4) => 2 && out = open("saved.txt", "w") => pass && out.write => print && out.close() => pass
