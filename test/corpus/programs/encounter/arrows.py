import random

def read(title):
    name, strength, skill = input(title + " - name, strength and skill: ").split()
    return [name, int(strength), int(skill)]

one, two = read("First"), read("Second")
gaps = [None] + [abs(one[i] - two[i]) for i in (1, 2)]
throws = [random.choice([1, 2, 3, 4, 5, 6]) for each in (one, two)]
print("%s %d - %d %s" % (one[0], throws[0], throws[1], two[0]))
sign = (throws[0] > throws[1]) - (throws[0] < throws[1])
for who, way in ((one, sign), (two, -sign)):
    strength = who[1] + way * (gaps[1] // 5)
    skill = who[2] + way * (gaps[2] // 5)
    print("%s: strength %d -> %d, skill %d -> %d" % (who[0], who[1], strength, who[2], skill))
    if skill < 0:
        print("Skill cannot be negative, so it is stored as 0")
    if strength <= 0:
        print("R.I.P.", who[0])
#: no-death: strength <= 0 => False
#: lives-at-0: strength <= 0 => strength < 0
#: skill-from-strength: gaps[2] => gaps[1]
#: no-floor: skill < 0 => False
#: undivided:  // 5 => 
#: no-gain: way * ( => min(way, 0) * (
#: signed: abs( => (
#: tie-wins: throws[0] > throws[1] => throws[0] >= throws[1]
#: wrong-die: 5, 6] => 5]
#: crash: int(skill)] => skill]
