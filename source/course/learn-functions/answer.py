import random


def bat(name):
    die = random.randint(1, 6)
    print(name, "scores", die)


first = input("First batter? ")
second = input("Second batter? ")

bat(first)
bat(second)
