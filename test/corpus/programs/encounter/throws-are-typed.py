#= unsure
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
print(int(input("P1, what did you roll? ")) > int(input("P2, what did you roll? ")))
