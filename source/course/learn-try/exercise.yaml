about: try and except deal with an error, so that the program goes on.
minutes: 13
uses: [try]
tests:
  - rule: A whole number works as before
    type: [["10"], ["3"]]
  - rule: It asks again after anything else
    type: [["ten", "7"], ["2.5", "4"]]
  - rule: It asks as often as it takes
    type: [["lots", "", "x", "20"]]
hints:
  - |
    The line that can crash is the one with `int`. Put it under `try`, inside a loop.
  - |
    `break` goes straight after that line, so it is reached only if there was no error.
  - |
    Fill in the gaps.

    ```
    while True:
        try:
            overs = ___
            break
        except ValueError:
            print(___)
    print("Balls:", overs * 6)
    ```
