from random import randint
count = 0
stop = ""
while stop != "x":
    valid = False
    while valid == False:
        s = input("How many sides do u want? ")
        if s.isdigit() and int(s) in (4, 6, 12):
            valid = True
        else:
            print("Only 4, 6 and 12 are aloud")
    s = int(s)
    count += 1
    roll = randint(1, s)
    print("Throw " + str(count) + ": " + str(s) + " sided dice, score " + str(roll))
    if roll == s:
        print("WOW top marks!")
    log = open("rolls.txt", "a")
    log.write(str(roll) + "\n")
    log.close()
    stop = input("Enter to carry on, x to stop ")
#: one-too-high: randint(1, s) => randint(1, s+1)
#: shows-count: score " + str(roll) => score " + str(count)
#: or-validation: isdigit() and => isdigit() or
#: read-mode: "rolls.txt", "a" => "rolls.txt", "r"
