like: encounter-program
about: Find the bug in a difference.
minutes: 12
