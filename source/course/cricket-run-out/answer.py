# Dice Cricket, for two players.
# Each player bats until they are out, and the higher score wins.
# To see how it all fits together, start at main(), at the bottom.

import random

SCORE_FILE = "HiScores.txt"
TABLE_SIZE = 4

# What each face of a die means. Face 1 is at index 0.
BOWL_DIE = [1, 2, 0, 4, "OUT", 6]
APPEAL_DIE = ["NOT OUT", "CAUGHT", "LBW", "BOWLED", "RUN OUT"]


def show_menu():
    print()
    print("Dice Cricket")
    print("1. Play with virtual dice")
    print("2. Play with real dice")
    print("3. Load the top scores")
    print("4. Display the top scores")
    print("9. Quit")


def get_menu_choice():
    return int(input("Your choice: "))


def get_name(player):
    name = input(player + ", what is your name? ").strip()
    # A comma would be mistaken for the one in the score file.
    while name == "" or "," in name:
        name = input("Type a name, with no comma in it: ").strip()
    return name


def throw_bowl_die(virtual):
    if virtual:
        input("Press Enter to throw the Bowl Die.")
        face = random.randint(1, 6)
    else:
        face = int(input("Which face of the Bowl Die? "))
    result = BOWL_DIE[face - 1]
    print("Bowl Die:", result)
    return result


def throw_appeal_die(virtual):
    if virtual:
        input("Press Enter to throw the Appeal Die.")
        face = random.randint(1, len(APPEAL_DIE))
    else:
        print("1 is NOT OUT, 2 is CAUGHT, 3 is LBW, 4 is BOWLED, 5 is RUN OUT.")
        print("If your die shows more, throw it again.")
        face = int(input("Which face of the Appeal Die? "))
    verdict = APPEAL_DIE[face - 1]
    print("Appeal Die:", verdict)
    return verdict


def play_innings(name, virtual):
    print()
    print(name, "is batting.")
    runs = 0
    out = False
    while not out:
        result = throw_bowl_die(virtual)
        if result == "OUT":
            verdict = throw_appeal_die(virtual)
            if verdict != "NOT OUT":
                out = True
        else:
            runs = runs + result
            print(name, "has", runs)
    print(name, "is out for", runs)
    return runs


def show_result(name_one, runs_one, name_two, runs_two):
    print()
    print(name_one, "scored", runs_one, "and", name_two, "scored", runs_two)
    if runs_one > runs_two:
        print(name_one, "wins!")
    elif runs_two > runs_one:
        print(name_two, "wins!")


def offer_score(names, scores, name, runs):
    # A score replaces the lowest in the table, but only if it is higher.
    lowest = 0
    for slot in range(1, TABLE_SIZE):
        if scores[slot] < scores[lowest]:
            lowest = slot
    if runs > scores[lowest]:
        names[lowest] = name
        scores[lowest] = runs


def play_game(names, scores, virtual):
    name_one = get_name("Player one")
    name_two = get_name("Player two")
    if not virtual:
        print("Use an ordinary die as the Bowl Die, and type the face that it shows.")
        print("3 scores nothing, 5 is OUT, and the rest score what they show.")
    runs_one = play_innings(name_one, virtual)
    runs_two = play_innings(name_two, virtual)
    show_result(name_one, runs_one, name_two, runs_two)
    # The higher score is offered first. If they are level, player one's is.
    if runs_one >= runs_two:
        offer_score(names, scores, name_one, runs_one)
        offer_score(names, scores, name_two, runs_two)
    else:
        offer_score(names, scores, name_two, runs_two)
        offer_score(names, scores, name_one, runs_one)


def load_top_scores(names, scores):
    # The file has a line for each slot, such as: Ricky,12
    lines = []
    try:
        with open(SCORE_FILE) as file:
            for line in file:
                if line.strip() != "":
                    lines.append(line.strip())
    except FileNotFoundError:
        print(SCORE_FILE, "is not in the folder that this was run from.")
        return
    for slot in range(TABLE_SIZE):
        parts = lines[slot].split(",")
        names[slot] = parts[0]
        scores[slot] = int(parts[1])
    print("The top scores are loaded.")


def display_top_scores(names, scores):
    print()
    print("Top scores")
    for slot in range(TABLE_SIZE):
        print(names[slot], scores[slot])


def main():
    # The table is two lists: names[0] scored scores[0], and so on.
    # An empty slot has the name "-" and a score of 0.
    names = ["-", "-", "-", "-"]
    scores = [0, 0, 0, 0]
    playing = True
    while playing:
        show_menu()
        choice = get_menu_choice()
        if choice == 1:
            play_game(names, scores, virtual=True)
        elif choice == 2:
            play_game(names, scores, virtual=False)
        elif choice == 3:
            load_top_scores(names, scores)
        elif choice == 4:
            display_top_scores(names, scores)
        elif choice == 9:
            playing = False


main()
