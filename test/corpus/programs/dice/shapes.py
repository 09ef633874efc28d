import random
dice = {"tetrahedron": 4, "cube": 6, "dodecahedron": 12}
while True:
    s = input("Pick tetrahedron, cube or dodecahedron: ")
    if s in dice:
        n = dice[s]
        print(n, "sided dice thrown, score", random.randint(1, n))
