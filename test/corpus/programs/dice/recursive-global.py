import random
def choose():
    global dice
    dice = input("what dice do u want 4 6 or 12 ")
    if dice != "4" and dice != "6" and dice != "12":
        print("try agian")
        choose()
def main():
    choose()
    number = random.randint(1, int(dice))
    print("you picked the " + dice + " sided dice")
    print("you got " + str(number))
    if input("play again y/n ") == "y": main()
main()
#: or-for-and: "4" and dice => "4" or dice
#: always-six: int(dice) => 6
#: not-called: "y": main() => "y": main
#: no-str: str(number) => number
