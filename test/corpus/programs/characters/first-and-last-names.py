import random
def one():
    first = input("First name: ")
    last = input("Surname: ")
    age = int(input("Age: "))
    gender = input("Male or female? ")
    return [first, last, age, gender] + [10 + random.randint(1, 12) // random.randint(1, 4) for i in range(2)]
open("c.txt", "w").write(str(one()) + "\n" + str(one()))
