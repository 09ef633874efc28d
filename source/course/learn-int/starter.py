print("Big hits")

# Ask for the fours and the sixes, and then show the runs.
