like: encounter-program
about: Find the bug in a test.
minutes: 10
