name = input("Batter? ")

# Ask whether they are out, tidy the answer, and show the result.
