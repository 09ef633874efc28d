print("Cricket news")

print("Howzat")
print("Not out")
print("Runs:", 7 * 6)
