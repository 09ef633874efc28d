import math, random, time

def attribute(label):
    input("Press enter to roll for " + label)
    big = random.randint(1, 12)
    small = random.randint(1, 4)
    time.sleep(1)
    print("12 sided dice:", big, " 4 sided dice:", small)
    print(big, "/", small, "=", round(big / small, 2))
    value = math.floor(big / small) + 10
    print("So", label, "is", value)
    return value

for number in range(1, 3):
    name = input("What is character %d called? " % number)
    strength = attribute("strength")
    skill = attribute("skill")
    with open("C:/Users/pupil/Documents/game.txt", "a") as out:
        out.write("Name: %s\nStrength: %s\nSkill: %s\n\n" % (name, strength, skill))
#: unrounded: math.floor(big / small) => big / small
#: nearest: math.floor => round
#: no-ten: small) + 10 => small)
#: upside-down: floor(big / small) => floor(small / big)
#: wrong-die: randint(1, 4) => randrange(1, 4)
#: shared: skill = attribute("skill") => skill = strength
#: no-file: with open("C:/Users/pupil/Documents/game.txt", "a") as out: => if True: && out.write => print
#: lost-value: "a") => "w")
#: no-names: (name, strength => ("name", strength
#: crash: % number) => + number)
