import random
import time
#gets a number and checks it
def getnum(q):
    n = input(q)
    while not n.isdigit() or int(n) > 50:
        n = input("Thats not aloud (max 50). " + q)
    return int(n)

def result(c):
    if c[2] < 0:
        c[2] = 0
    print(c[0] + " your new strength is " + str(c[1]))
    print("and your new skill is " + str(c[2]))
    if c[1] <= 0:
        print("Sadly " + c[0] + " did not survive")
    else:
        print(c[0] + " is not dead, well done")

def swap(win, lose):
    print(win[0] + " beat " + lose[0])
    win[1] = win[1] + mod1
    win[2] = win[2] + mod2
    lose[1] = lose[1] - mod1
    lose[2] = lose[2] - mod2

play = "yes"
while play != "no":
    A = [input("Whats your name? "), getnum("Whats your strength? "), getnum("Whats your skill? ")]
    B = [input("Whats your enemys name? "), getnum("Whats there strength? "), getnum("Whats there skill? ")]
    mod1 = int(abs(A[1] - B[1]) / 5)
    mod2 = int(abs(A[2] - B[2]) / 5)
    print("FIGHT!")
    time.sleep(2)
    rollA = random.randint(1, 6)
    rollB = random.randint(1, 6)
    print("You got", rollA, "they got", rollB)
    if rollA > rollB:
        swap(A, B)
    elif rollB > rollA:
        swap(B, A)
    else:
        print("Tie")
    result(A)
    result(B)
    play = input("Play again? yes or no ").lower()
#: same-winner-both-ways: swap(B, A) => swap(A, B)
#: floor-comparison-typo: c[2] = 0 => c[2] == 0
#: not-rounded: mod1 = int(abs(A[1] - B[1]) / 5)\n    mod2 = int(abs(A[2] - B[2]) / 5) => mod1 = abs(A[1] - B[1]) / 5\n    mod2 = abs(A[2] - B[2]) / 5
