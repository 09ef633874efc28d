import random as r
import sys

faces = {4: [1, 2, 3, 4], 6: [1, 2, 3, 4, 5, 6], 12: list(range(1, 13))}

def pick():
    sys.stdout.write("Select the size of your die\n")
    size = int(sys.stdin.readline())
    return size if size in faces else pick()

size = pick()
while True:
    input("Hit enter to throw...")
    value = r.choice(faces[size])
    print(r.choice(["Nice!", "Wow!", "Hmm.", "Well well."]))
    print("\033[92mThe d" + str(size), "lands on", value, "\033[0m")
    step = input("(R)oll again, (C)hange die or (Q)uit: ").lower()
    if step == "c":
        size = pick()
    elif step == "q":
        sys.exit()
#: never-top: range(1, 13) => range(1, 12)
#: zero: [1, 2, 3, 4], => [0, 1, 2, 3],
#: wrong-die: r.choice(faces[size]) => r.choice(faces[6])
#: once: step = input("(R)oll again, (C)hange die or (Q)uit: ").lower() => step = "q"
#: fixed-die: "c":\n        size = pick() => "c":\n        pick()
#: any-die: 12: list => 8: list(range(1, 9)), 12: list
#: no-die: The d" + str(size), => It",
#: no-score: "lands on", value, => "lands",
#: crash: str(size), "lands => size, "lands
