from random import randint

# index 0 is strength and index 1 is skill
again = "y"
while again == "y":
    A = [0, 0]
    B = [0, 0]
    A[0] = int(input("Enter Player A strength: "))
    A[1] = int(input("Enter Player A skill: "))
    B[0] = int(input("Enter Player B strength: "))
    B[1] = int(input("Enter Player B skill: "))

    throwA = randint(1, 6)
    throwB = randint(1, 6)
    print("Player A threw", throwA, "and Player B threw", throwB)

    for i in range(2):
        mod = (max(A[i], B[i]) - min(A[i], B[i])) // 5
        if throwA > throwB:
            A[i] = A[i] + mod
            B[i] = B[i] - mod
        elif throwA < throwB:
            A[i] = A[i] - mod
            B[i] = B[i] + mod

    if A[1] < 0:
        A[1] = 0
    if B[1] < 0:
        B[1] = 0

    print("Player A  Strength:", A[0], " Skill:", A[1])
    print("Player B  Strength:", B[0], " Skill:", B[1])
    if A[0] <= 0:
        print("Player A dies")
    if B[0] <= 0:
        print("Player B dies")
    again = input("Another encounter? (y/n) ").lower()
#: skill-never-updated: range(2) => range(1)
#: tie-goes-to-first: if throwA > throwB: => if throwA >= throwB:
