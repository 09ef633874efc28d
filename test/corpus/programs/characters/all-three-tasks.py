import random
def task1():
    print(random.randint(1, int(input("How many sides? "))))
def task2():
    with open("c.txt", "w") as f:
        for i in range(2):
            print(input("Name? "), 10 + random.randint(1, 12) // random.randint(1, 4), 10 + random.randint(1, 12) // random.randint(1, 4), file=f)
def task3():
    print(int(input("Strength? ")))
{"1": task1, "2": task2, "3": task3}[input("Which task do you want to run? 1, 2 or 3: ")]()
