#= unsure
import random
out = open("heroes.txt", "w")
for name in ("Ash", "Birch"):
    strength = 10 + random.randint(1, 12) // random.randint(1, 4)
    skill = 10 + random.randint(1, 12) // random.randint(1, 4)
    print >> out, name, "strength", strength, "skill", skill
out.close()
