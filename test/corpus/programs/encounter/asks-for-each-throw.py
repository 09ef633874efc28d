import random
s1 = int(input("Player 1, what is your strength value? "))
k1 = int(input("Player 1, what is your skill value? "))
s2 = int(input("Player 2, what is your strength value? "))
k2 = int(input("Player 2, what is your skill value? "))
def throw(who):
    while input(who + ", type roll to throw the dice: ") != "roll":
        pass
    n = random.randint(1, 6)
    print("+---+\n| %d |\n+---+" % n)
    return n
a, b = throw("Player 1"), throw("Player 2")
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
if input("Would you like to see the results? (yes/no) ") == "yes":
    for n, s, k in ((1, s1 + w * m, k1 + w * o), (2, s2 - w * m, k2 - w * o)):
        print("Player", n, "\nStrength:-" + str(max(s, 0)), "\nSkill:-" + str(max(k, 0)))
        if s < 1: print("Unlucky, player", n)
