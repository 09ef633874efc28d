import random
import sys
from time import sleep

def slow(text):
    for c in text:
        sys.stdout.write(c)
        sys.stdout.flush()
        sleep(0.02)
    print()

def throw(top):
    result = random.randint(1, top)
    return result

def main():
    word = input("Type four, six or twelve to choose a dice: ").lower()
    if word == "four" or word == "4":
        number = throw(4)
    elif word == "six" or word == "6":
        number = throw(6)
    elif word == "twelve" or word == "12":
        number = throw(12)
    else:
        slow("Sorry I didnt understand")
        return main()
    slow("Your " + word + " sided dice scored: " + str(number))

ready = input("Are you ready to play? (yes/no) ")
while ready != "no":
    main()
    ready = input("Would you like to play again? (yes/no) ")
slow("Thankyou for playing")
sys.exit()
#: no-return: top)\n    return result => top)
#: bare-or: word == "four" or word == "4" => word == "four" or "4"
#: main-not-called: "no":\n    main() => "no":\n    main
