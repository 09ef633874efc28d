import random

# Throw two dice. Show each one, and then their total.
