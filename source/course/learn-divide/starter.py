print("Over counter")

# Ask for the balls, and then show the overs and the balls left over.
