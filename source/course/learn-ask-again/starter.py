face = int(input("Face? "))

# Ask again while the face is wrong. Then show the bottom face.
