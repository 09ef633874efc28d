#= unsure
import random
s1, s2 = [10 + random.randint(1, 12) // random.randint(1, 4) for i in range(2)]
print(s1, s2, random.randint(1, 6), random.randint(1, 6))
