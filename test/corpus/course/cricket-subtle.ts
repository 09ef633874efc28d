import {
  after,
  answers,
  appealInput,
  appealing,
  before,
  but,
  defining,
  menuOf,
  onLoad,
  reset,
  rows,
  save,
  secondWins,
} from './cricket-answers.ts';

// These model-written answers behave oddly only in some states, such as a part-full table or a second game.

const offering = '    if runs_one >= runs_two:';
const asking = 'input("Load? (Y/N) ") == "Y"';
const loadIf = (test) => onLoad(`if ${test}: load_top_scores(names, scores)`);
const inMain = (line) => before('    playing = True', `    ${line}`);
const atTop = (line) => after('TABLE_SIZE = 4', line);
const writing = 'for n, s in zip(names, scores): f.write(f"{n},{s}\\n")';
const virtualAppeal = (call) => but('run-out', ['randint(1, len(APPEAL_DIE))', call]);

export const right = {
  menu: {
    'it counts the mistakes': menuOf(
      'for tries in range(1, 999):',
      '    typed = input("Your choice: ").strip()',
      '    if typed in ("1", "2", "3", "4", "9"): return int(typed)',
      '    print(f"Mistake {tries}:", "nothing was typed" if not typed else repr(typed) + " is no choice")',
    ),
    'a default branch, with random words': [
      ...menuOf('typed = input("Your choice: ")', 'return int(typed) if typed.isdecimal() else None'),
      after(
        '            playing = False',
        '        else: print(random.choice(["Pardon?", "Not that.", "No."]))',
      ),
    ],
  },
  faces: {
    'a message for each kind of mistake': but('faces', [
      'print("Please type a number from 1 to", highest)',
      'print("Too high or low. Roll again!" if typed.isdigit() else "That is not a number.")',
    ]),
  },
  draw: {
    'a count of the draws': [
      atTop('draws = []'),
      after(secondWins, '    else: draws.append(print("DRAW!"))\n    print("Drawn:", len(draws))'),
    ],
    'both names and the score': [
      after(secondWins, '    else: print(f"{name_one} and {name_two} draw on {runs_one}")'),
    ],
  },
  load: {
    'it lists what would be lost': onLoad(
      'display_top_scores(names, scores)',
      `if ${asking}: load_top_scores(names, scores)`,
    ),
    'no question while every name is a dash': loadIf(`set(names) == {"-"} or ${asking}`),
  },
  reset: {
    'it shows the old table, and pads the empty one': [
      ...reset('display_top_scores(names, scores)', 'names[:], scores[:] = ["-"] * 4, [0] * 4'),
      ...rows('for n in range(4): print(f"| {n + 1} | {names[n]:^10} | {scores[n]:03} |")'),
    ],
    'no question and no change while it is empty': reset(
      'if any(scores) and input("Wipe them? Y or N ") == "Y": names, scores = ["-"] * 4, [0] * 4',
    ),
  },
  'run-out': {
    'a range from 0 that works by luck': virtualAppeal('randint(0, 4)'),
    'a key with a line for each face': but('run-out', [
      'print("1 is NOT OUT, 2 is CAUGHT, 3 is LBW, 4 is BOWLED, 5 is RUN OUT.")',
      'for n, words in enumerate(APPEAL_DIE, 1): print(n, words)',
    ]),
  },
  order: {
    'the table itself, with ties the other way round': rows(
      'pairs = sorted(zip(scores, names))[::-1]',
      'scores[:], names[:] = zip(*pairs)',
      'for n in range(4): print(["1st", "2nd", "3rd", "4th"][n], names[n] if scores[n] else "(empty)", scores[n])',
    ),
    'before and after': rows(
      'for n in range(4): print(names[n], scores[n])',
      'print("Sorted")',
      'for n in sorted(range(4), key=lambda n: -scores[n]): print(names[n], scores[n])',
    ),
    'the best again at the top': rows(
      'pairs = sorted(zip(names, scores), key=lambda pair: -pair[1])',
      'print("Record holder")',
      'print(*pairs[0])',
      'print("All scores")',
      'for pair in pairs: print(*pair)',
    ),
  },
  save: {
    'r+ and truncate': save('with open(SCORE_FILE, "r+") as f:', `    ${writing}`, '    f.truncate()'),
    'in order, in capitals, with no last line end': save(
      'lines = [f"{n.upper()},{s}" for s, n in sorted(zip(scores, names))]',
      'with open(SCORE_FILE, "w") as f: f.write("\\n".join(lines))',
    ),
    'through a second file': [
      after('import random', 'import os'),
      ...save('with open("new.txt", "w") as f:', `    ${writing}`, 'os.replace("new.txt", SCORE_FILE)'),
    ],
    'only if it differs': save(
      'text = "".join(f"{n},{s}\\n" for n, s in zip(names, scores))',
      'with open(SCORE_FILE) as f: old = f.read()',
      'if old != text:',
      '    with open(SCORE_FILE, "w") as f: f.write(text)',
    ),
  },
  referral: {
    'a function that says what is left': [
      defining(
        'play_innings',
        `def refer(name, verdict, virtual):
    print(name, "has 1 referral left.")
    while (reply := input("Refer? [Y/N] ")) not in ("Y", "N"): pass
    return (throw_appeal_die(virtual), True) if reply == "Y" else (verdict, False)`,
      ),
      after('    out = False', '    used = False'),
      after(
        appealing,
        '            if not used and verdict != "NOT OUT": verdict, used = refer(name, verdict, virtual)',
      ),
    ],
  },
};

export const wrong = {
  menu: {
    'the last choice is used again': [
      'text',
      answers.menu[1],
      [
        'choice = get_menu_choice()',
        'try: choice = get_menu_choice()\n        except ValueError: print("No!")',
      ],
    ],
    'ten tries': [
      'text',
      ...but(
        'menu',
        ['while True:', 'for _ in range(10):'],
        [
          'else:\n            print(choice',
          'elif choice is None: return\n        else:\n            print(choice',
        ],
      ),
    ],
    'choice 1 is outside the chain': ['out of range', ...but('menu', ['elif choice == 2', 'if choice == 2'])],
    'a fraction is rounded': [
      'text',
      ...but('menu', ['int(input("Your choice: "))', 'int(float(input("Your choice: ")))']),
    ],
    'the sign is dropped': [
      'out of range',
      ...but('menu', ['int(input("Your choice: "))', 'abs(int(input("Your choice: ")))']),
    ],
  },
  faces: {
    'a second try refuses a 1': [
      'bowl die',
      ...but(
        'faces',
        ['highest):\n', 'highest):\n    low = 1\n'],
        ['1 <= int(typed)', 'low <= int(typed)'],
        after('from 1 to", highest)', '        if highest == 6: low = 2'),
      ),
    ],
    'a second try allows six faces': [
      'appeal die',
      ...but('faces', after('from 1 to", highest)', '        highest = 6')),
    ],
    'text is compared': [
      'bowl die',
      ...but('faces', ['1 <= int(typed) <= highest', '"1" <= typed <= str(highest)']),
    ],
    'RUN OUT is refused': [
      'appeal die',
      ...answers['run-out'],
      answers.faces[0],
      answers.faces[1],
      [appealInput, 'get_face("Which face of the Appeal Die? ", 4)'],
    ],
  },
  draw: {
    'only player one is offered': [
      'game',
      before(
        offering,
        '    if runs_one == runs_two:\n        print("A draw")\n        return offer_score(names, scores, name_one, runs_one)',
      ),
    ],
    'only with real dice': [
      'draw',
      before(offering, '    if runs_one == runs_two and not virtual: print("A draw")'),
    ],
    'a flag that stays set': [
      'wins',
      atTop('level = []'),
      before(offering, '    if runs_one == runs_two: level.append(True)\n    if level: print("A draw")'),
    ],
    'scores are compared as text': [
      'game',
      ...but('draw', [
        '    if runs_one > runs_two:',
        '    runs_one, runs_two = str(runs_one), str(runs_two)\n    if runs_one > runs_two:',
      ]),
    ],
  },
  load: {
    'only when the table is full': ['asks', ...loadIf(`"-" in names or ${asking}`)],
    'only when the first slot is used': ['asks', ...loadIf(`names[0] == "-" or ${asking}`)],
    'not the first time': [
      'asks',
      inMain('seen = []'),
      ...onLoad(`if not seen or ${asking}: load_top_scores(names, scores)`, 'seen.append(1)'),
    ],
    'N is remembered': ['asks', inMain('ok = True'), ...loadIf(`(ok := ok and ${asking})`)],
    'N is ignored while it is empty': ['no', ...loadIf(`${asking} or not any(scores)`)],
    "the file's empty slots are skipped": [
      'yes',
      ...but('load', before('        names[slot] = parts[0]', '        if parts[0] == "-": continue')),
    ],
  },
  reset: {
    'only when the table is full': [
      'empties',
      ...reset('if "-" not in names: names, scores = ["-"] * 4, [0] * 4'),
    ],
    'one pair of empty lists is shared': [
      'empties',
      inMain('blank = ["-"] * 4, [0] * 4'),
      ...reset('names, scores = blank'),
    ],
    'the names are blank': ['empties', ...reset('names, scores = [""] * 4, [0] * 4')],
    'the scores are -1': ['empties', ...reset('names, scores = ["-"] * 4, [-1] * 4')],
    'it stops at an empty slot': [
      'empties',
      ...but('reset', before('        names[slot] = "-"', '        if names[slot] == "-": break')),
    ],
    'it saves the old table first': [
      'file kept',
      ...reset('with open(SCORE_FILE, "w") as f:', `    ${writing}`, 'names, scores = ["-"] * 4, [0] * 4'),
    ],
  },
  'run-out': {
    'a range from 0 to 5': ['every face', ...virtualAppeal('randint(0, 5)')],
    'a range that stops short': ['every face', ...virtualAppeal('randrange(1, 5)')],
    'a range that goes too far': ['runs', ...virtualAppeal('randint(1, 6)')],
    'a run out loses a run': [
      'real',
      ...but('run-out', after(appealing, '            if verdict == "RUN OUT" and runs: runs -= 1')),
    ],
  },
  order: {
    'scores are crossed off with 0': [
      'order',
      ...rows(
        'left = scores[:]',
        'for _ in range(4):',
        '    best = left.index(max(left))',
        '    print(names[best], scores[best])',
        '    left[best] = 0',
      ),
    ],
    'a set of pairs': [
      'ties',
      ...rows('for s, n in sorted(set(zip(scores, names)), reverse=True): print(n, s)'),
    ],
    'it is sorted once': [
      'after a game',
      atTop('done = []'),
      ...but('order', [
        '    sort_top_scores(names, scores)',
        '    if not done: done.append(sort_top_scores(names, scores))',
      ]),
    ],
    'four fixed swaps': [
      'order',
      ...rows(
        't = list(zip(scores, names))',
        'for a, b in (0, 1), (2, 3), (0, 2), (1, 3):',
        '    if t[a] < t[b]: t[a], t[b] = t[b], t[a]',
        'for s, n in t: print(n, s)',
      ),
    ],
  },
  save: {
    'the old ending is left': ['file', ...save('with open(SCORE_FILE, "r+") as f:', `    ${writing}`)],
    'the second save appends': [
      'file',
      inMain('mode = "w"'),
      ...save('with open(SCORE_FILE, mode) as f:', `    ${writing}`, 'mode = "a"'),
    ],
    'scores are found by name': [
      'file',
      ...but('save', ['str(scores[slot])', 'str(scores[names.index(names[slot])])']),
    ],
    'spaces become commas': [
      'file',
      ...save(
        'with open(SCORE_FILE, "w") as f:',
        '    for n, s in zip(names, scores): print(f"{n} {s}".replace(" ", ","), file=f)',
      ),
    ],
    'the scores are left as text': [
      'file',
      ...save('scores = [str(s) for s in scores]', 'with open(SCORE_FILE, "w") as f:', `    ${writing}`),
    ],
  },
  referral: {
    'a name is remembered for the next game': [
      'once each',
      atTop('used = set()'),
      ...but(
        'referral',
        ['has_referral = True', 'has_referral = name not in used'],
        ['has_referral = False', 'has_referral = used.add(name)'],
      ),
    ],
    'NOT OUT gives it back': [
      'once each',
      ...but(
        'referral',
        before(
          '            if verdict != "NOT OUT" and has',
          '            if verdict == "NOT OUT": has_referral = True',
        ),
      ),
    ],
    'NOT OUT uses it up': [
      'offered',
      ...but('referral', [
        '            if verdict != "NOT OUT":',
        '            if verdict == "NOT OUT": has_referral = False\n            else:',
      ]),
    ],
    'a checked face is asked for with virtual dice': [
      'thrown again',
      ...answers.faces,
      ...but('referral', [
        'False\n                    verdict = throw_appeal_die(virtual)',
        'False\n                    verdict = throw_appeal_die(False)',
      ]),
    ],
    'not for a duck': ['offered', ...but('referral', ['and has_referral', 'and has_referral and runs'])],
    'the same verdict twice is NOT OUT': [
      'thrown again',
      ...but('referral', [
        'False\n                    verdict = throw_appeal_die(virtual)',
        'False\n                    old, verdict = verdict, throw_appeal_die(virtual)\n                    if verdict == old: verdict = "NOT OUT"',
      ]),
    ],
  },
};
