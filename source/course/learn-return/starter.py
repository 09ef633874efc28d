import random

# Write your function, and then use it.
