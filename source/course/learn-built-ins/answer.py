first = int(input("First team? "))
second = int(input("Second team? "))

best = max(first, second)
gap = abs(first - second)
print("Best:", best)
print("Gap:", gap)
