like: cricket
about: Let the user say no, so that loading does not wipe today's scores.
minutes: 15
judge: cricket-load
ideas:
  game: >-
    Y must still load the file. The reply is text, so compare it with text, and remember that "Y" and "y"
    differ. Compare the functions that you changed with the skeleton's.
  asks: >-
    Find where the choice 3 leads, and ask there, before the file is read. Keep the reply in a variable.
  no: >-
    The loading must happen after the question, and only under the test of its reply. If your test has an "or"
    in it, each side needs a whole comparison of its own.
  yes: After Y, loading should work exactly as it did before, whatever the table holds by then.
edits:
  - find: |2-
                  load_top_scores(names, scores)
    replace: |2-
                  reply = input("This replaces the table. Load anyway (Y or N)? ")
                  if reply.strip().upper() == "Y":
                      load_top_scores(names, scores)
