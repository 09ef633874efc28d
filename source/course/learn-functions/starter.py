import random

# Write your function under this note.


first = input("First batter? ")
second = input("Second batter? ")

# Call your function twice under this note.
