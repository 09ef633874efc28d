import random

target = int(input("Target: "))
