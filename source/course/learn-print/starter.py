# Write your three lines under this note.
