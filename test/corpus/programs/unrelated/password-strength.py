#= other
password = input("Enter a password: ")
strength = 0
if len(password) >= 12:
    strength += 4
if any(letter.isdigit() for letter in password):
    strength += 1
print("Strength:", strength)
