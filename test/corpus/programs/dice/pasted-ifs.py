import random
import time
Answer="Yes"
while Answer=="Yes" or Answer=="yes":
	Dice=int(input("Select a dice. 4, 6 or 12:"))
	if Dice==4:
		Number=random.randint(1,4)
		print("The 4 sided dice has been thrown")
		print("Your score is",Number)
	if Dice==6:
		Number2=random.randint(1,6)
		print("The 6 sided dice has been thrown")
		print("Your score is",Number2)
	if Dice==12:
		Number3=random.randint(1,12)
		print("The 12 sided dice has been thrown")
		print("Your score is",Number3)
	time.sleep(2)
	Answer=input("Do you want to throw again? Yes or No:")
#: pasted-label: The 12 sided => The 6 sided
#: pasted-variable: is",Number3 => is",Number2
#: starts-at-two: randint(1,6) => randint(2,6)
#: and-for-or: "Yes" or Answer => "Yes" and Answer
