#= fail
import random
name = input("Name: ")
open("c.txt", "a").write(f"{name} {10 + random.randint(1, 12) // random.randint(1, 4)} {10 + random.randint(1, 12) // random.randint(1, 4)}\n")
