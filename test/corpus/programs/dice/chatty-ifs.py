import random
print("Hello and welcome to my dice game!!")
again = "yes"
while again == "yes":
    dice = input("Wich dice would you like, 4, 6 or 12? ")
    if dice == "4":
        print("4 sided dice thrown, score", random.randint(1,4))
    elif dice == "6":
        print("6 sided dice thrown, score", random.randint(1,6))
    elif dice == "12":
        print("12 sided dice thrown, score", random.randint(1,12))
    else:
        print("Sorry thats not a dice")
    again = input("Do you want another go? yes/no ")
#: pasted-range: randint(1,12) => randint(1,6)
#: text-vs-number: dice == "6" => dice == 6
#: pasted-label: "6 sided dice thrown => "4 sided dice thrown
#: answer-lost: again = input( => agian = input(
