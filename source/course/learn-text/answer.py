name = input("Batter? ")

answer = input("Out? (y/n) ").strip().lower()
if answer == "y":
    print(f"{name} is out")
else:
    print(f"{name} is safe")
