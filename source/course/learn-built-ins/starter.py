first = int(input("First team? "))
second = int(input("Second team? "))

# Show the higher score, and then the gap.
