from random import randrange

s = [int(input(f"Player {n} strength? ")) for n in (1, 2)]
k = [int(input(f"Player {n} skill? ")) for n in (1, 2)]
ds = int((max(s) - min(s)) / 5)
dk = int((max(k) - min(k)) / 5)
b = randrange(6) + 1
a = randrange(6) + 1
print(f"Player 2 throws a {b}, and Player 1 throws a {a}.")
if a != b:
    w, l = (0, 1) if a > b else (1, 0)
    s[w] += ds
    k[w] += dk
    s[l] -= ds
    k[l] = max(0, k[l] - dk)
    for n in (0, 1):
        print(f"Player {n + 1} ends with {k[n]} skill and {max(s[n], 0)} strength.")
    print(f"Player {l + 1} is slain!" if s[l] < 1 else "Nobody died.")
#: no-death: s[l] < 1 => False
#: lives-at-0: s[l] < 1 => s[l] < 0
#: skill-from-strength: max(k) - min(k) => max(s) - min(s)
#: no-floor: max(0, k[l] - dk) => k[l] - dk
#: undivided:  / 5 => 
#: no-gain:     s[w] += ds\n    k[w] += dk\n => 
#: signed: max(s) - min(s) => s[0] - s[1]
#: tie-wins: a != b => True
#: wrong-die: randrange(6) + 1 => randrange(6)
#: crash: k[w] += dk => k[w] += dkk
