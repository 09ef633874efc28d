about: A variable can hold True or False, and steer a loop.
minutes: 13
tests:
  - rule: It shows each throw, and then the runs
hints:
  - |
    Start with `while not out:`. Inside it, throw, show the throw, and then test it.
  - |
    A 5 sets `out` to `True`. Add the runs under `else`, so that the 5 is not added.
  - |
    Fill in the gaps.

    ```
    while not out:
        die = random.randint(1, 6)
        print("You threw", die)
        if die == 5:
            out = ___
        else:
            runs += ___
    print("Runs:", runs)
    ```
