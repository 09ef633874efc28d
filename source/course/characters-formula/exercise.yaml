like: characters-program
about: Find the bug in a sum.
minutes: 7
