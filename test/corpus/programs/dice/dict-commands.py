import random
DICE = {"d4": 4, "d6": 6, "d12": 12}
print("Commands: d4, d6, d12, exit")
def roll(name):
    n = random.randint(1, DICE[name])
    print("Rolled", name, "...", n)
def main():
    while True:
        cmd = input(">>> ").lower()
        if cmd in DICE:
            roll(cmd)
        elif cmd == "exit":
            return
        else:
            print("Unknown comand")
if __name__ == "__main__":
    main()
#: table-typo: "d12": 12 => "d12": 21
#: main-guard-typo: "__main__" => "_main_"
#: returns-after-roll: roll(cmd) => return roll(cmd)
#: quoted-variable: "...", n) => "...", "n")
