total = 0

# Read scores.txt under this note.
