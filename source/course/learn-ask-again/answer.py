face = int(input("Face? "))

while face < 1 or face > 6:
    face = int(input("Face? "))
print("On the bottom:", 7 - face)
