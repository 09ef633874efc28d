import random, os
class Game:
    def __init__(self):
        self.st = {}
        self.sk = {}
        for p in (1, 2):
            self.st[p] = int(input(f"Player {p} STRENGTH: "))
            self.sk[p] = int(input(f"Player {p} SKILL: "))
    def hit(self, w, l):
        a = abs(self.st[w] - self.st[l]) // 5
        b = abs(self.sk[w] - self.sk[l]) // 5
        self.st[w] += a
        self.sk[w] += b
        self.st[l] -= a
        self.sk[l] = max(0, self.sk[l] - b)
    def turn(self):
        d1, d2 = random.randint(1, 6), random.randint(1, 6)
        print(f"[{d1}] vs [{d2}]")
        if d1 > d2:
            self.hit(1, 2)
        elif d2 > d1:
            self.hit(2, 1)
        over = False
        for p in (1, 2):
            print(f"Player {p} | STRENGTH {self.st[p]} | SKILL {self.sk[p]}")
            if self.st[p] <= 0:
                print(f"Player {p} is dead, GAME OVER")
                over = True
        return over
os.system("cls")
g = Game()
while not g.turn():
    if input("Enter = fight on, q = run away ") == "q":
        break
#: no-abs: abs(self.st[w] - self.st[l]) => (self.st[w] - self.st[l])
#: method-not-called: g.turn() => g.turn
#: floor-of-one: max(0, => max(1,
#: wrong-modifier: self.sk[w] += b => self.sk[w] += a
