like: cricket
about: Let each player have the Appeal Die thrown again, once in a game.
minutes: 25
judge: cricket-referral
ideas:
  game: >-
    A batter who answers N must be out, exactly as in the skeleton, and NOT OUT must still let the innings go
    on. Compare the functions that you changed with the skeleton's.
  offered: >-
    Ask after the Appeal Die has been thrown, and only if its verdict is out. With N, the innings ends as it
    always did.
  thrown again: >-
    There is a function that throws the Appeal Die already, if it is told which dice are in use. Let its new
    verdict replace the old one before the test that ends the innings.
  once each: >-
    A variable must remember whether this batter has used their referral. Think where it is set: once at the
    start of each innings, not for each ball, and not once for both players.
edits:
  - find: |2-
          out = False
    replace: |2-
          out = False
          has_referral = True
  - find: |2-
                  verdict = throw_appeal_die(virtual)
    replace: |2-
                  verdict = throw_appeal_die(virtual)
                  if verdict != "NOT OUT" and has_referral:
                      reply = input("Refer it to the third umpire (Y or N)? ")
                      if reply.strip().upper() == "Y":
                          has_referral = False
                          verdict = throw_appeal_die(virtual)
