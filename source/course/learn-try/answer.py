while True:
    try:
        overs = int(input("Overs? "))
        break
    except ValueError:
        print("That is not a whole number")
print("Balls:", overs * 6)
