#= fail
import random
def main():
    n = int(input("Sides? "))
    print(n, "sided dice thrown, score", random.randint(1, n))
if __name__ == "main":
    main()
