print("Over counter")

balls = int(input("Balls? "))
print("Overs:", balls // 6)
print("Left over:", balls % 6)
