import random

runs = [1, 2, 0, 4, 0, 6]

# Throw a die and show it. Then show its runs from the list.
