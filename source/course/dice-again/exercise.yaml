like: dice-program
about: Find the bug in a loop.
minutes: 10
