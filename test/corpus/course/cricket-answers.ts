// Each model answer, as edits to the skeleton. In this form any of them can be made in one file.

/** An edit is the text to find, which must be there exactly once, and what replaces it. */
export function edited(code, edits) {
  return edits.reduce((text, [from, to]) => {
    const parts = text.split(from);
    if (parts.length !== 2) throw new Error(`${from} is there ${parts.length - 1} times`);
    return parts.join(to);
  }, code);
}

export const after = (line, more) => [line, `${line}\n${more}`];
export const before = (line, more) => [line, `${more}\n${line}`];
export const defining = (next, code) => before(`def ${next}(`, `${code}\n\n`);
/** The lines become the body of a new entry in the menu. */
export const entry = (number, label, ...lines) => [
  before('    print("9. Quit")', `    print("${number}. ${label}")`),
  before('        elif choice == 9:', [`        elif choice == ${number}:`, ...lines].join('\n            ')),
];

export const menuInput = '    return int(input("Your choice: "))';
export const bowlInput = 'int(input("Which face of the Bowl Die? "))';
export const appealInput = 'int(input("Which face of the Appeal Die? "))';
export const secondWins = '        print(name_two, "wins!")';
export const loading = '            load_top_scores(names, scores)';
export const showingRows = '    for slot in range(TABLE_SIZE):\n        print(names[slot], scores[slot])';
export const appealing = '            verdict = throw_appeal_die(virtual)';

export const answers = {
  menu: [
    [
      menuInput,
      `    while True:
        try:
            return int(input("Your choice: "))
        except ValueError:
            print("Please type one of the numbers on the menu.")`,
    ],
    after('            playing = False', '        else:\n            print(choice, "is not on the menu.")'),
  ],
  faces: [
    defining(
      'throw_bowl_die',
      `def get_face(question, highest):
    while True:
        typed = input(question).strip()
        if typed.isdecimal() and 1 <= int(typed) <= highest:
            return int(typed)
        print("Please type a number from 1 to", highest)`,
    ),
    [bowlInput, 'get_face("Which face of the Bowl Die? ", len(BOWL_DIE))'],
    [appealInput, 'get_face("Which face of the Appeal Die? ", len(APPEAL_DIE))'],
  ],
  draw: [after(secondWins, '    else:\n        print("It is a draw!")')],
  load: [
    [
      loading,
      `            reply = input("This replaces the table. Load anyway (Y or N)? ")
            if reply.strip().upper() == "Y":
                load_top_scores(names, scores)`,
    ],
  ],
  reset: [
    defining(
      'main',
      `def reset_top_scores(names, scores):
    for slot in range(TABLE_SIZE):
        names[slot] = "-"
        scores[slot] = 0
    print("The top scores are reset.")`,
    ),
    ...entry(6, 'Reset the top scores', 'reset_top_scores(names, scores)'),
  ],
  'run-out': [
    ['"BOWLED"]', '"BOWLED", "RUN OUT"]'],
    ['randint(1, 4)', 'randint(1, len(APPEAL_DIE))'],
    ['4 is BOWLED.', '4 is BOWLED, 5 is RUN OUT.'],
  ],
  order: [
    defining(
      'display_top_scores',
      `def sort_top_scores(names, scores):
    # This is a bubble sort. Each name is swapped along with its score.
    for sweep in range(TABLE_SIZE - 1):
        for slot in range(TABLE_SIZE - 1):
            if scores[slot] < scores[slot + 1]:
                scores[slot], scores[slot + 1] = scores[slot + 1], scores[slot]
                names[slot], names[slot + 1] = names[slot + 1], names[slot]`,
    ),
    after('def display_top_scores(names, scores):', '    sort_top_scores(names, scores)'),
  ],
  save: [
    defining(
      'main',
      `def save_top_scores(names, scores):
    with open(SCORE_FILE, "w") as file:
        for slot in range(TABLE_SIZE):
            file.write(names[slot] + "," + str(scores[slot]) + "\\n")
    print("The top scores are saved.")`,
    ),
    ...entry(5, 'Save the top scores', 'save_top_scores(names, scores)'),
  ],
  referral: [
    after('    out = False', '    has_referral = True'),
    after(
      appealing,
      `            if verdict != "NOT OUT" and has_referral:
                reply = input("Refer it to the third umpire (Y or N)? ")
                if reply.strip().upper() == "Y":
                    has_referral = False
                    verdict = throw_appeal_die(virtual)`,
    ),
  ],
};

export const but = (name, ...edits) => [...answers[name], ...edits];
export const reset = (...lines) => entry(6, 'RESET table', ...lines);
export const save = (...lines) => entry(5, 'save scores', ...lines);
export const rows = (...lines) => [[showingRows, lines.map((line) => `    ${line}`).join('\n')]];
export const menuOf = (...lines) => [[menuInput, lines.map((line) => `    ${line}`).join('\n')]];
export const onLoad = (...lines) => [[loading, lines.map((line) => `            ${line}`).join('\n')]];
