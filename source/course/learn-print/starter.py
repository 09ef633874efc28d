print("Cricket news")

# Write your three lines under this note.
