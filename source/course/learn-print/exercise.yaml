about: print shows words, and the answers to sums.
minutes: 8
words: [Howzat, Not out]
uses: [arithmetic]
tests:
  - rule: It shows Howzat, Not out and the runs
hints:
  - |
    Each line starts with `print`, in small letters, and then has round brackets. Copy the first line of the
    example, and change the words inside the quotes.
  - |
    Python shows whatever is inside quotes just as it is. So keep the sum outside the quotes, after a comma.
  - |
    Fill in the gaps.

    ```
    print("Howzat")
    print("___")
    print("Runs:", 7 * ___)
    ```
