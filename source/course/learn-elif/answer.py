mine = int(input("Your runs? "))
theirs = int(input("Their runs? "))

if mine > theirs:
    print("You win")
elif mine < theirs:
    print("You lose")
else:
    print("It is a tie")
