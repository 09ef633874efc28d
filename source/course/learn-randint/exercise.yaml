about: randint picks a whole number at random.
minutes: 12
tests:
  - rule: It shows both dice and their total
hints:
  - |
    A die with 6 sides is `random.randint(1, 6)`. Keep each throw in a variable of its own.
  - |
    Add the two variables to get the total. Do not use `randint` again, or you will add up new throws.
  - |
    Fill in the gaps.

    ```
    first = random.randint(1, 6)
    print("First:", first)
    second = ___
    print("Second:", second)
    print("Total:", ___)
    ```
