#@ board-game: other
import random
square = 0
while square < 30:
    input("Press Enter to roll the dice")
    roll = random.randint(1, 6)
    square += roll
    print("You rolled", roll, "and are on square", square)
print("You win!")
#@ two-dice-game: other
import random
names = [input("Player 1, your name? "), input("Player 2, your name? ")]
scores = [0, 0]
for turn in range(5):
    for player in range(2):
        total = random.randint(1, 6) + random.randint(1, 6)
        scores[player] += total + (10 if total % 2 == 0 else -5)
        print(names[player], "rolled", total, "and has", scores[player])
winner = names[scores.index(max(scores))]
print(winner, "wins")
with open("winners.txt", "a") as file:
    file.write(winner + "\n")
#@ adventure: other
import random
name = input("What is your name? ")
strength = 20
while strength > 0:
    way = input("Left or right? ")
    if random.randint(1, 6) > 3:
        strength -= 4
        print("A troll hits you. Your strength is", strength)
    else:
        print("The way is clear")
        break
print(name, "died" if strength <= 0 else "wins")
#@ password-strength: other
password = input("Enter a password: ")
strength = 0
if len(password) >= 12:
    strength += 4
if any(letter.isdigit() for letter in password):
    strength += 1
print("Strength:", strength)
#@ shapes: other
sides = int(input("How many sides? "))
if sides < 3:
    print("That is not a shape")
else:
    print("Each angle is", (sides - 2) * 180 / sides)
#@ top-trumps: other
import random
mine = {"strength": random.randint(1, 100), "skill": random.randint(1, 100)}
theirs = {"strength": random.randint(1, 100), "skill": random.randint(1, 100)}
print("Your card:", mine)
choice = input("strength or skill? ")
if mine.get(choice, 0) > theirs.get(choice, 0):
    print("You win")
else:
    print("You lose")
#@ times-tables: other
import random
score = 0
for question in range(10):
    a = random.randint(1, 12)
    b = random.randint(4, 12)
    if input(f"What is {a} x {b}? ") == str(a * b):
        score += 1
print("You got", score, "/ 10")
with open("scores.txt", "a") as file:
    file.write(str(score))
#@ guessing-game: other
import random
secret = random.randint(1, 10)
for attempt in range(4):
    if int(input("Guess my number: ")) == secret:
        print("You win")
        break
else:
    print("You lose")
