print("Who is playing")

batter = input("Batter? ")
bowler = input("Bowler? ")
print(bowler, "bowls to", batter)
