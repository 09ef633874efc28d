import random,time
print(r"""
  ___  ___ ___ ___
 |   \|_ _/ __| __|
 | |) || | (__| _|
 |___/|___\___|___|
""")
def draw(n):
    print("+------+")
    print("|      |")
    print("|  "+str(n).ljust(2)+"  |")
    print("|      |")
    print("+------+")
while True:
    print("A - 4 sides\nB - 6 sides\nC - 12 sides")
    letter=input("pick a letter: ").lower()
    if letter=="a":
        sides=4
    elif letter=="b":
        sides=6
    elif letter=="c":
        sides=12
    else:
        print("?? try agian")
        continue
    for i in range(3):
        print("shake")
        time.sleep(0.3)
    num=random.randint(1,sides)
    draw(num)
    print("that was the",sides,"sider")
    if input("more? (y/n) ")=="n":
        break
#: draws-sides: draw(num) => draw(sides)
#: or-letter: letter=="b": => letter=="b" or "B":
#: from-zero: randint(1,sides) => randint(0,sides)
