import random, datetime

def throw(n):
    return int(random.random() * n) + 1

def build(who):
    values = {}
    for key in ["Strength", "Skill", "Stamina"]:
        values[key] = 10 + divmod(throw(12), throw(4))[0]
    sheet = open(who + ".txt", "w")
    sheet.write("Made on " + str(datetime.date.today()) + "\n")
    for key in values:
        sheet.write(key + ":-" + str(values[key]) + "\n")
        print(key, "*" * int(values[key]), values[key])
    sheet.close()

print("Who is the first character?")
one = input()
print("Who is the second character?")
two = input()
build(one)
build(two)
#: unrounded: divmod(throw(12), throw(4))[0] => throw(12) / throw(4)
#: nearest: divmod(throw(12), throw(4))[0] => round(throw(12) / throw(4))
#: no-ten: 10 + divmod => divmod
#: upside-down: throw(12), throw(4) => throw(4), throw(12)
#: wrong-die: int(random.random() * n) + 1 => random.randrange(1, n)
#: shared: values = {} => values = {}; a = throw(12); b = throw(4) && divmod(throw(12), throw(4)) => divmod(a, b)
#: no-file: open(who + ".txt", "w") => __import__("io").StringIO()
#: lost-value: who + ".txt" => "sheet.txt"
#: no-names: who + ".txt", "w" => "sheet.txt", "a"
#: crash: str(values[key]) => values[key]
