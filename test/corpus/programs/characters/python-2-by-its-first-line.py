#= unsure
#!/usr/bin/python2
import random
open("c.txt", "w").write(str([(n, 10 + random.randint(1, 12) / random.randint(1, 4)) for n in "AABB"]))
