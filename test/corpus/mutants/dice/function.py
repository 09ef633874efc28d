import random


def throw(size):
    #< size = v[0]
    result = random.randrange(size) + 1
    #> [result]
    return result


def main():
    print("1. Four sides\n2. Six sides\n3. Twelve sides\n4. Quit")
    option = input("Your choice: ")
    sizes = {"1": 4, "2": 6, "3": 12}
    if option in sizes:
        print(f"d{sizes[option]}: {throw(sizes[option])}")
    if option != "4":
        main()


main()
