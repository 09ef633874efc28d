like: dice-program
about: Find the bug in a throw.
minutes: 8
