overs = int(input("Overs? "))
print("Balls:", overs * 6)
