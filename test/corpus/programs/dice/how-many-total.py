import random
total = 0
history = []
carryon = True
while carryon:
    size = 0
    while size != 4 and size != 6 and size != 12:
        try:
            size = int(input("Choose your dice size [4] [6] [12]: "))
        except ValueError:
            print("numbers only plz")
    times = int(input("How many times shall i throw it: "))
    for t in range(times):
        r = random.randint(1, size)
        history.append(r)
        total = total + r
        print("d%d rolled a %d" % (size, r))
    q = input("Continue? ")
    if q.lower() in ["no", "n"]:
        carryon = False
print("You did", len(history), "throws and they add up to", total)
#: size-never-reset: while carryon:\n    size = 0 => size = 0\nwhile carryon:
#: and-for-or: size != 4 and size != 6 and size != 12 => size != 4 or size != 6 or size != 12
#: loop-one-short: range(times) => range(1, times)
