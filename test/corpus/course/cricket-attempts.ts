import {
  after,
  answers,
  appealInput,
  appealing,
  before,
  bowlInput,
  but,
  defining,
  loading,
  menuInput,
  menuOf,
  onLoad,
  reset,
  rows,
  save,
  secondWins,
  showingRows,
} from './cricket-answers.ts';

// Model-written answers in pupils' styles, as edits to the skeleton. A wrong one starts with the rule that it breaks.

const csv = after('import random', 'import csv');

export const right = {
  menu: {
    'a list of texts': menuOf(
      'typed = input("Your choice: ")',
      'while typed not in ["1", "2", "3", "4", "9"]:',
      '    typed = input("Eh? Try again > ")',
      'return int(typed)',
    ),
    'recursion and a pause': menuOf(
      'typed = input("> ")',
      'if typed.isdigit() and int(typed) in (1, 2, 3, 4, 9): return int(typed)',
      'input("NO SUCH OPTION. Press Enter.")',
      'show_menu()',
      'return get_menu_choice()',
    ),
  },
  faces: {
    'one helper with the same words for the menu': [
      defining(
        'show_menu',
        `def number(low, high):
    while True:
        try:
            n = int(input("Enter a number: "))
            if low <= n <= high: return n
        except: pass`,
      ),
      [menuInput, '    return number(1, 9)'],
      [bowlInput, 'number(1, 6)'],
      [appealInput, 'number(1, 4)'],
    ],
    'a second prompt': [
      [
        bowlInput,
        'input("Bowl: ")\n        while face not in list("123456"): face = input("Try again: ")\n        face = int(face)',
      ],
      [
        appealInput,
        'input("Appeal: ")\n        if face not in list("1234"): return throw_appeal_die(False)\n        face = int(face)',
      ],
    ],
  },
  draw: {
    'a test of its own': [
      before(
        '    if runs_one > runs_two:',
        '    if runs_one == runs_two: print("MATCH DRAWN - nobody wins")',
      ),
    ],
    'other words': [
      ['print(name_one, "wins!")', 'print("The winner is...\\n", name_one.upper(), "- bad luck,", name_two)'],
      [
        secondWins,
        '        print(f"{name_two} beats {name_one}")\n    else:\n        print(f"A draw: {name_one} and {name_two} both win")',
      ],
    ],
  },
  load: {
    'inside the function, in small letters': [
      before('    lines = []', '    if input("Are you sure? (y/n) ") != "y": return'),
    ],
    "the menu's own prompt under the question": onLoad(
      'print("Do you want to load? Y or N")',
      'if input("Your choice: ") == "Y": load_top_scores(names, scores)',
    ),
    "the menu's own prompt under a question with no letters": onLoad(
      'print("Are you sure?")',
      'if input("Your choice: ") == "Y": load_top_scores(names, scores)',
    ),
    'a question that speaks of names': onLoad(
      'if input("Replace the names and scores? ") == "Y": load_top_scores(names, scores)',
    ),
    'only with something to lose': onLoad(
      'reply = "Y" if max(scores) == 0 else ""',
      'while reply not in ("Y", "N"): reply = input("Overwrite the table? ")',
      'if reply == "Y": load_top_scores(names, scores)',
    ),
  },
  reset: {
    'new lists in main': reset('names = ["-"] * 4', 'scores = [0] * 4'),
    'it asks first, and hides empty slots': [
      ...reset('if input("Really? Y/N ") == "Y": names[:], scores[:] = "----", [0, 0, 0, 0]'),
      ...rows('for name, score in zip(names, scores):', '    if score: print(f"{score:>4} {name}")'),
    ],
  },
  'run-out': {
    'choice from a list in another order': [
      answers['run-out'][0],
      ['face = random.randint(1, 4)', 'face = 1 + APPEAL_DIE.index(random.choice(sorted(APPEAL_DIE)))'],
    ],
    'randrange and a branch': [
      ['randint(1, 4)', 'randrange(5) + 1'],
      ['APPEAL_DIE[face - 1]', '"Run out" if face == 5 else APPEAL_DIE[face - 1]'],
    ],
  },
  order: {
    'sorted pairs with ranks': rows(
      'for rank, (score, name) in enumerate(sorted(zip(scores, names), reverse=True), 1):',
      '    print(f"{rank}. {name:.<12}{score} runs")',
    ),
    'picking from a copy': rows(
      'left = scores[:]',
      'for turn in range(4):',
      '    best = left.index(max(left))',
      '    print(left[best], "by", names[best].upper())',
      '    left[best] = -1',
      'print("Champion:", names[scores.index(max(scores))], max(scores))',
    ),
  },
  save: {
    'the csv module': [
      csv,
      ...save('with open("hiscores.txt", "w") as f: csv.writer(f).writerows(zip(names, scores))'),
    ],
    'print, after asking': save(
      'if input("Overwrite the file (yes/no)? ") == "yes":',
      '    f = open(SCORE_FILE, "w")',
      '    for slot in (3, 2, 1, 0): print(names[slot], scores[slot], sep=", ", file=f)',
      '    f.close()',
    ),
  },
  referral: {
    'a count and a loop': [
      after('    out = False', '    left = 1'),
      after(
        appealing,
        `            while verdict != "NOT OUT" and left > 0 and input(f"{name}, refer this result to the umpire: ") in ("Y", "y"):
                left -= 1
                input("The third umpire is looking. Press Enter.")
                verdict = throw_appeal_die(virtual)
                print("You have no referrals left.")`,
      ),
    ],
    'a set of names, and a bare prompt': [
      before('    name_one = get_name("Player one")', '    used.clear()'),
      after('TABLE_SIZE = 4', 'used = set()'),
      after(
        appealing,
        `            if verdict != "NOT OUT" and name not in used:
                print("Would you like to REFER that?")
                if input("y/n: ").lower().startswith("y"):
                    used.add(name)
                    verdict = throw_appeal_die(virtual)`,
      ),
    ],
  },
};

export const wrong = {
  menu: {
    'only text is caught': ['out of range', answers.menu[0]],
    'a range with a gap in it': [
      'out of range',
      ...menuOf(
        't = input("Your choice: ")',
        'while not (t.isdigit() and 1 <= int(t) <= 9): t = input("No. Again: ")',
        'return int(t)',
      ),
    ],
    'numbers that are kept for later': [
      'out of range',
      ...menuOf(
        't = input("Your choice: ")',
        'while t not in ["1", "2", "3", "4", "5", "6", "9"]: t = input("No. Again: ")',
        'return int(t)',
      ),
    ],
    'a search in a string': [
      'empty line',
      ...menuOf(
        't = input("Your choice: ")',
        'while t not in "12349": t = input("No. Again: ")',
        'return int(t)',
      ),
    ],
    'one second chance': [
      'text',
      answers.menu[1],
      ...menuOf(
        'try: return int(input("Your choice: "))',
        'except ValueError: return int(input("A number, please: "))',
      ),
    ],
    'a mistake quits': [
      'text',
      answers.menu[1],
      ...menuOf('try: return int(input("Your choice: "))', 'except ValueError: return 9'),
    ],
    'it complains of everything': [
      'text',
      ...menuOf(
        't = input("Your choice: ")',
        'print("Not on the menu")',
        'return int(t) if t.isdigit() else 0',
      ),
    ],
  },
  faces: {
    'no lower end': ['bowl die', ...but('faces', ['1 <= int(typed)', 'int(typed)'])],
    'the top face is refused': ['game', ...but('faces', ['<= highest', '< highest'])],
    'six faces for both': ['appeal die', ...but('faces', ['len(APPEAL_DIE)', '6'])],
    'numbers only': ['text', ...but('faces', ['typed.isdecimal() and ', ''])],
    'a mistake is a dot ball': [
      'bowl die',
      ...but('faces', after('from 1 to", highest)', '        if highest == 6: return 3')),
    ],
  },
  draw: {
    'it always says so': ['wins', after(secondWins, '    print("It is a draw!")')],
    'an else under the second if': [
      'wins',
      ...but('draw', ['elif runs_two > runs_one', 'if runs_two > runs_one']),
    ],
    'player two wins it too': [
      'game',
      [
        `elif runs_two > runs_one:\n${secondWins}`,
        `else:\n${secondWins}\n    if runs_one == runs_two: print("draw")`,
      ],
    ],
    'not at nought': ['draw', after(secondWins, '    elif runs_one: print("A draw")')],
    'the table is skipped': [
      'game',
      before('    if runs_one >= runs_two:', '    if runs_one == runs_two: return print("A draw")'),
    ],
  },
  load: {
    'the reply is ignored': ['no', before(loading, '            input("Are you sure (Y/N)? ")')],
    'a bare or': ['no', ...onLoad('if input("Sure (Y/N)? ") == "Y" or "y": load_top_scores(names, scores)')],
    'it never loads': [
      'game',
      ...onLoad('if input("Sure (Y/N)? ").lower() == "Y": load_top_scores(names, scores)'),
    ],
    'it only prints the question': ['asks', before(loading, '            print("Are you sure (Y/N)?")')],
    'no quits': ['no', ...onLoad('if input("Sure (Y/N)? ") == "N": break', 'load_top_scores(names, scores)')],
  },
  reset: {
    'it only says so': ['empties', ...reset('print("The top scores are reset.")')],
    'only the names': ['empties', ...reset('names = ["-"] * 4')],
    'only the scores': ['empties', ...reset('scores = [0] * 4')],
    'three slots': [
      'empties',
      ...but('reset', [
        'range(TABLE_SIZE):\n        names[slot] = "-"',
        'range(1, 4):\n        names[slot] = "-"',
      ]),
    ],
    'scores as text': ['plays on', ...reset('names, scores = ["-"] * 4, ["0"] * 4')],
    'the file is wiped': [
      'file kept',
      ...reset('with open(SCORE_FILE, "w") as f: f.write("-,0\\n" * 4)', 'load_top_scores(names, scores)'),
    ],
    'a hidden entry': ['on the menu', answers.reset[0], answers.reset[2]],
  },
  'run-out': {
    'the range is as it was': ['every face', answers['run-out'][0]],
    'only virtual': ['real', ...but('run-out', [appealInput, `min(4, ${appealInput})`])],
    'in place of BOWLED': ['every face', ['"BOWLED"]', '"RUN OUT"]']],
    'the batter stays in': [
      'real',
      ...but('run-out', ['verdict != "NOT OUT"', 'verdict in ("CAUGHT", "LBW", "BOWLED")']),
    ],
    'the batter stays in with virtual dice': [
      'virtual',
      ...but('run-out', [
        'verdict != "NOT OUT"',
        'verdict != "NOT OUT" and (verdict != "RUN OUT" or not virtual)',
      ]),
    ],
    'in the middle of the list': ['real', ['"LBW", ', '"RUN OUT", "LBW", '], answers['run-out'][1]],
  },
  order: {
    'the names stay behind': ['game', before(showingRows, '    scores.sort(reverse=True)')],
    'lowest first': [
      'order',
      ...but('order', ['scores[slot] < scores[slot + 1]', 'scores[slot] > scores[slot + 1]']),
    ],
    'one sweep': ['order', ...but('order', ['sweep in range(TABLE_SIZE - 1)', 'sweep in range(1)'])],
    'names found by score': [
      'ties',
      ...rows('for score in sorted(scores, reverse=True): print(names[scores.index(score)], score)'),
    ],
    'a dictionary of names': [
      'ties',
      ...rows('d = dict(zip(names, scores))', 'for n in sorted(d, key=d.get, reverse=True): print(n, d[n])'),
    ],
    'only on loading': [
      'after a game',
      answers.order[0],
      after(loading, '            sort_top_scores(names, scores)'),
    ],
  },
  save: {
    'it only says so': ['file', ...save('print("Saved.")')],
    'the file is left open': [
      'loads again',
      ...save(
        'f = open(SCORE_FILE, "w")',
        'for n, s in zip(names, scores): print(n, s, sep=",", file=f)',
        'f.close',
      ),
    ],
    'it appends': ['file', ...but('save', ['"w"', '"a"'])],
    'no line ends': ['file', ...but('save', [' + "\\n"', ''])],
    'a number is joined to text': ['file', ...but('save', ['str(scores[slot])', 'scores[slot]'])],
    'spaces for commas': ['file', ...but('save', ['+ "," +', '+ " " +'])],
    'empty slots are left out': ['file', ...but('save', ['file.write(', 'if scores[slot]: file.write('])],
  },
  referral: {
    'as many as wanted': ['once each', ...but('referral', ['has_referral = False', 'pass'])],
    'one for both players': [
      'once each',
      ...but(
        'referral',
        ['    has_referral = True', '    global has_referral'],
        before('    name_one = get_name("Player one")', '    global has_referral\n    has_referral = True'),
      ),
    ],
    'it is offered after NOT OUT': ['offered', ...but('referral', ['verdict != "NOT OUT" and has', 'has'])],
    'the new verdict is dropped': [
      'thrown again',
      ...but('referral', ['False\n                    verdict = ', 'False\n                    ']),
    ],
    'it always succeeds': [
      'thrown again',
      ...but('referral', [
        'False\n                    verdict = throw_appeal_die(virtual)',
        'False\n                    verdict = "NOT OUT"',
      ]),
    ],
    'always with real dice': [
      'thrown again',
      ...but('referral', [
        'False\n                    verdict = throw_appeal_die(virtual)',
        'False\n                    verdict = throw_appeal_die(False)',
      ]),
    ],
  },
};

const throwingBowl = 'face = random.randint(1, 6)';

/** None of these changes what the program does, so each is made on top of all nine answers. */
export const restyled = {
  'picks from lists': [[throwingBowl, 'face = 1 + BOWL_DIE.index(random.choice(["OUT", 6, 4, 2, 1, 0]))']],
  'scaled fractions': [[throwingBowl, 'face = int(random.random() * 6) + 1']],
  'commentary and pauses': [
    after('import random', 'import os, time'),
    after(
      '    print("Bowl Die:", result)',
      '    print(random.choice(["Shot!", "Ooh!", "Well bowled!", "Hmm."]))\n    time.sleep(1)',
    ),
    before('        show_menu()', '        input("Press Enter to continue")\n        os.system("cls")'),
  ],
  'a big picture of each ball': [
    after('    print("Bowl Die:", result)', '    print(("#" * 60 + "\\n") * 20)'),
  ],
  'capitals and colour': [
    after(
      'import random',
      'import builtins\ndef print(*words): builtins.print("\\033[32m" + " ".join(map(str, words)).upper() + "\\033[0m\\n")',
    ),
  ],
  'it throws before it looks at the dice': [
    before('    if virtual:\n        input("Press Enter to throw the Bowl Die.")', `    ${throwingBowl}`),
    [`Die.")\n        ${throwingBowl}`, 'Die.")'],
  ],
  'it saves after each game': [
    after('virtual=False)', '            save_top_scores(names, scores)'),
    after('virtual=True)', '            save_top_scores(names, scores)'),
  ],
  'it loads at the start and asks at the end': [
    before('    playing = True', '    load_top_scores(names, scores)\n    display_top_scores(names, scores)'),
    ['playing = False', 'playing = input("Really quit? (Y/N) ") != "Y"'],
    after(
      'virtual=False)',
      '            if input("Play again? (Y/N) ") == "Y": play_game(names, scores, False)',
    ),
  ],
};

/** Each of these spoils the classic game, on top of all nine answers. */
export const spoilt = {
  'a 3 scores 3': [['[1, 2, 0, 4', '[1, 2, 3, 4']],
  'no virtual six': [['randint(1, 6)', 'randrange(1, 6)']],
  'a Bowl Die with seven numbers': [['randint(1, 6)', 'randint(0, 6)']],
  'a Bowl Die with four numbers': [['randint(1, 6)', 'randint(1, 4)']],
  'NOT OUT is out': [['            if verdict != "NOT OUT":', '            if verdict:']],
  'the loser wins': [
    ['if runs_one > runs_two', 'if runs_one < runs_two'],
    ['elif runs_two > runs_one', 'elif runs_two < runs_one'],
  ],
  'equalling the lowest is enough': [['runs > scores[lowest]', 'runs >= scores[lowest]']],
  'it cannot be quit': [['playing = False', 'pass']],
};

/** These may be right, but cannot be followed. Each has words from the reason that it should get. */
export const unclear = {
  'tumbling dice': [
    'could not work out the virtual dice',
    [throwingBowl, `for spin in range(3): ${throwingBowl}`],
  ],
  'a Bowl Die made of two numbers': [
    'could not work out the virtual dice',
    [throwingBowl, 'face = 3 * random.randint(0, 1) + random.randint(1, 3)'],
  ],
  'an Appeal Die that is thrown again above 4': [
    "could not read a virtual appeal's verdict",
    ['face = random.randint(1, 4)', 'while (face := random.randint(1, 6)) > 4: pass'],
  ],
  'a question of its own': [
    'How many wickets',
    before('    name_one = get_name("Player one")', '    wickets = int(input("How many wickets? "))'),
  ],
  'a trophy for the winner': [
    'winner could not be read',
    ['print(name_one, "wins!")', 'print("The cup goes home with", name_one)'],
  ],
  'scores under their names': [
    'top scores could not be read',
    ['print(names[slot], scores[slot])', 'print(names[slot], scores[slot], sep="\\n")'],
  ],
};
