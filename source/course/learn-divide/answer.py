print("Over counter")

balls = int(input("Balls? "))
print("Overs:", balls // 6)
print("Balls left:", balls % 6)
