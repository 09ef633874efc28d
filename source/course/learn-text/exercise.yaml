about: Text can be tidied, and built from variables.
minutes: 12
words: [out, safe]
tests:
  - rule: y is out, and n is safe
    type: [["Asha", "y"], ["Ben", "n"]]
  - rule: A capital letter works too
    type: [["Owen", "Y"], ["Zofia", "N"]]
  - rule: Spaces round the answer do not matter
    type: [["Imran", " y "], ["Freya", "Y "]]
hints:
  - |
    Tidy the answer first. Then you need only test it against `"y"`.
  - |
    You can use one after another: `.strip().lower()`. Each needs its round brackets.
  - |
    Fill in the gaps.

    ```
    answer = input("Out? (y/n) ")
    answer = answer.strip().___
    if answer == "y":
        print(f"{name} is out")
    else:
        ___
    ```
