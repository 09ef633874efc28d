about: def gives some lines a name, so that you can use them again.
minutes: 13
uses: [def]
tests:
  - rule: Each batter gets a throw of their own
    type: [["Asha", "Ben"], ["Zofia", "Callum"]]
hints:
  - |
    Start with `def bat(name):`, and indent the throw and the `print` under it.
  - |
    Nothing happens until you call it. The two calls go at the end of the file, and are not indented.
  - |
    Fill in the gaps, and put each part under its note.

    ```
    def bat(name):
        die = ___
        print(name, "scores", die)

    bat(first)
    bat(___)
    ```
