import random, time

def getvalue(who, what):
    input("Press enter to roll the dice for " + who + "s " + what)
    first = random.choice(range(1,13))
    second = random.choice(range(1,5))
    time.sleep(0.5)
    print("You rolled", first, "and", second)
    answer = first // second
    total = answer + 10
    print("So the", what, "is", total)
    return total

print("=== CHARACTER CREATOR ===")
p1 = input("Character one name: ")
p1str = getvalue(p1, "strength")
p1skl = getvalue(p1, "skill")
p2 = input("Character two name: ")
p2str = getvalue(p2, "strength")
p2skl = getvalue(p2, "skill")

f = open("stats.txt", "w")
f.write(p1 + "," + str(p1str) + "," + str(p1skl) + "\n")
f.write(p2 + "," + str(p2str) + "," + str(p2skl) + "\n")
f.close()
print("All done, look in stats.txt")
#: returns-before-adding-ten: return total => return answer
#: remainder-not-divide: first // second => first % second
