mine = int(input("Your runs? "))
theirs = int(input("Their runs? "))

# Write your if, elif and else under this note.
