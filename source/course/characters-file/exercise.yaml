like: characters-program
about: Find the bug in saving a file.
minutes: 8
