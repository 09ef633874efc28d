about: A loop can refuse a wrong answer, however often it comes.
minutes: 13
tests:
  - rule: A face from 1 to 6 is accepted
    type: [["2"], ["1"], ["6"]]
  - rule: 0 and 7 are refused
    type: [["0", "3"], ["7", "5"]]
  - rule: It asks as often as it takes
    type: [["9", "-1", "66", "4"]]
hints:
  - |
    The loop's test describes a wrong answer. A face is wrong if it is too small `or` too big.
  - |
    Inside the loop, ask again in just the same way as the first line: with `face =` and with `int`.
  - |
    Fill in the gaps.

    ```
    while face < 1 or ___:
        face = int(input("Face? "))
    print("On the bottom:", ___)
    ```
