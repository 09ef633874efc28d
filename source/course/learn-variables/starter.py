runs = 47

# Write your lines under this note.
