# Task 3: Determining the outcome of an encounter
import random

DIVISOR = 5

# Get the attributes
name_a = input("First character's name? ")
strength_a = int(input("Strength of {}? ".format(name_a)))
skill_a = int(input("Skill of {}? ".format(name_a)))
name_b = input("Second character's name? ")
strength_b = int(input("Strength of {}? ".format(name_b)))
skill_b = int(input("Skill of {}? ".format(name_b)))

# Work out the modifiers
strength_modifier = abs(strength_a - strength_b) // DIVISOR
skill_modifier = abs(skill_a - skill_b) // DIVISOR

# Throw the dice
die_a = random.randint(1, 6)
die_b = random.randint(1, 6)
print(f"Dice: {name_a} {die_a} - {die_b} {name_b}")

# Using a sign means I only have to write the sums once
if die_a > die_b:
    sign = 1
elif die_a < die_b:
    sign = -1
else:
    sign = 0

new_strength_a = strength_a + sign * strength_modifier
new_strength_b = strength_b - sign * strength_modifier
new_skill_a = max(skill_a + sign * skill_modifier, 0)
new_skill_b = max(skill_b - sign * skill_modifier, 0)

print(name_a)
print(f"  Strength: {strength_a} -> {new_strength_a}")
print(f"  Skill: {skill_a} -> {new_skill_a}")
print(name_b)
print(f"  Strength: {strength_b} -> {new_strength_b}")
print(f"  Skill: {skill_b} -> {new_skill_b}")

if new_strength_a <= 0:
    print(f"Unfortunately {name_a} has died.")
if new_strength_b <= 0:
    print(f"Unfortunately {name_b} has died.")
#: death-uses-old-strength: if new_strength_a <= 0 => if strength_a <= 0 && if new_strength_b <= 0 => if strength_b <= 0
#: adds-instead-of-difference: abs(skill_a - skill_b) => abs(skill_a + skill_b)
