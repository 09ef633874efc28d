import random

DICE = {"d4": 4, "d6": 6, "d12": 12}

def main():
    print("Type d4, d6 or d12 to throw that die, or x to stop.")
    count = 0
    word = input("die> ").strip().lower()
    while word != "x":
        if word in DICE:
            count += 1
            face = random.choice(range(1, DICE[word] + 1))
            print(f"Throw #{count}: {word} -> {face}")
        else:
            print("Unknown die")
        word = input("die> ").strip().lower()

if __name__ == "__main__":
    main()
#: never-top: DICE[word] + 1 => DICE[word]
#: zero: range(1, DICE[word] + 1) => range(DICE[word])
#: wrong-die: "d6": 6 => "d6": 4
#: once: die")\n        word = input("die> ").strip().lower() => die")\n        break
#: fixed-die: die")\n        word = input => die")\n        wrd = input
#: any-die: "d12": 12 => "d12": 12, "d8": 8
#: no-die: {word} -> => ->
#: no-score: {face} => face
#: crash: DICE[word] => DICE(word)
