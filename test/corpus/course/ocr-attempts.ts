import { exerciseOf } from '../../support/course.ts';

// What pupils might save at each OCR exercise. All of it is model-written and model-labelled.

/** Makes programs by editing one of an exercise's files. An edit that matches nothing is a fault in the test. */
const editing =
  (name: string, file: 'starter' | 'answer' = 'starter') =>
  (...edits: [string, string][]) =>
    edits.reduce((code, [from, to]) => {
      if (!code.includes(from)) throw new Error(`The ${file} of ${name} has no "${from}".`);
      return code.replaceAll(from, to);
    }, exerciseOf(name)[file]);

const adding = (name: string) => (code: string) => exerciseOf(name).starter + code;

const faces = editing('dice-faces');
const again = editing('dice-again');
const [roller, rollerAnswer] = [adding('dice-program'), editing('dice-program', 'answer')];
const formula = editing('characters-formula');
const file = editing('characters-file');
const [maker, makerAnswer] = [adding('characters-program'), editing('characters-program', 'answer')];
const modifiers = editing('encounter-modifiers');
const death = editing('encounter-death');
const [fight, fightAnswer] = [adding('encounter-program'), editing('encounter-program', 'answer')];

const askDie = 'sides = int(input("Which die: 4, 6 or 12 sides?"))\n';
const throwDie = 'score = random.randint(1, sides)\n';
const showDie = 'print(sides, "sided dice thrown, score", score)\n';
const askAgain = '    again = input("Throw again? (y/n) ")\n';

const askName = 'name = input("What is the character\'s name?")\n';
const makeOne = `${askName}strength = 10 + random.randint(1, 12) // random.randint(1, 4)
skill = 10 + random.randint(1, 12) // random.randint(1, 4)
print(name + ": strength", strength, "skill", skill)
`;
const opening = '    file = open("characters.txt", "w")\n';

const askValues = `st1 = int(input("Strength of character 1?"))
sk1 = int(input("Skill of character 1?"))
st2 = int(input("Strength of character 2?"))
sk2 = int(input("Skill of character 2?"))
`;
const workOut = `${askValues}stm = abs(st1 - st2) // 5\nskm = abs(sk1 - sk2) // 5\nprint("Modifiers:", stm, skm)\n`;
const throwBoth = `${workOut}a = random.randint(1, 6)\nb = random.randint(1, 6)\nprint("Throws:", a, b)\n`;

/**
 * `starter` is the rule that the starter fails, and words of its hint. Each of `wrong` is a rule and a program that
 * fails it. Each of `steps` is the same, for a program that has followed the brief only part of the way.
 */
export const attempts = {
  'dice-faces': {
    starter: ['dice', 'can never score'],
    right: [
      faces(['randrange(1, sides)', 'randrange(1, sides + 1)']),
      faces(['randrange(1, sides)', 'choice(range(sides)) + 1']),
    ],
    wrong: [
      ['dice', faces(['randrange(1, sides)', 'randrange(sides)'])],
      ['dice', faces(['randrange(1, sides)', 'randint(1, sides + 1)'])],
      ['dice', faces(['randrange(1, sides)', 'randrange(1, 7)'])],
      ['dice', faces(['randrange(1, sides)', 'randrange(1, sides) + 1'])],
    ],
  },
  'dice-again': {
    starter: ['repeats', 'asked for only once'],
    right: [
      again([askAgain, `${askAgain}    if again == "y":\n        sides = choose_die()\n`]),
      again(
        ['sides = choose_die()\nagain = "y"\nwhile again == "y":', 'while True:\n    sides = choose_die()'],
        [askAgain, '    if input("Throw again? (y/n) ") != "y":\n        break\n'],
      ),
    ],
    wrong: [
      ['repeats', again([askAgain, `${askAgain}    sides = choose_die()\n`])],
      ['repeats', again([askAgain, `    sides = choose_die()\n${askAgain}`])],
      [
        'repeats',
        again([
          'sides = choose_die()\nagain = "y"\nwhile again == "y":',
          'again = "y"\nwhile again != "N":\n    sides = choose_die()',
        ]),
      ],
      ['dice', again(['    score =', '    sides = choose_die()\n    score ='])],
      ['repeats', again(['sides = choose_die()\nagain = "y"', 'again = "y"\nsides = choose_die()'])],
      ['repeats', again([askAgain, `${askAgain}    if again == "y":\n        choose_die()\n`])],
      ['runs', again(['sides = choose_die()\n', ''], [askAgain, `${askAgain}    sides = choose_die()\n`])],
    ],
  },
  'dice-program': {
    starter: ['dice', 'does not ask which die'],
    right: [
      roller(`while True:
    ${askDie}    if sides not in (4, 6, 12):
        print("No such die")
        continue
    print(f"{sides} sided dice thrown, score {random.randint(1, sides)}")
    if input("Throw again? (y/n)") == "n":
        break
`),
      roller(`def play():
    die = input("Which die: 4, 6 or 12 sides?")
    if die == "4":
        print("4 sided dice thrown, score", random.randint(1, 4))
    elif die == "6":
        print("6 sided dice thrown, score", random.randint(1, 6))
    elif die == "12":
        print("12 sided dice thrown, score", random.randint(1, 12))
    if input("Throw again? (y/n)") == "y":
        play()
play()
`),
    ],
    wrong: [
      ['runs', rollerAnswer(['int(choice)', 'choice'])],
      ['other dice', rollerAnswer(['choice == "6" or choice == "12"', '"6" or "12"'])],
      [
        'other dice',
        roller(`while True:
    ${askDie}    if sides != 4 and sides != 6:
        sides = 12
    ${throwDie}    ${showDie}    if input("Throw again? (y/n)") == "n":
        break
`),
      ],
      ['die shown', rollerAnswer(['sides, "sided dice thrown, score"', '"Score"'])],
      ['dice', rollerAnswer(['"4" or choice == "6" or choice == "12"', '4 or choice == 6 or choice == 12'])],
    ],
    steps: [
      ['dice', roller(askDie)],
      ['score shown', roller(askDie + throwDie)],
      ['repeats', roller(askDie + throwDie + showDie)],
    ],
  },
  'characters-formula': {
    starter: ['formula', 'round'],
    right: [
      formula(['round(d12 / d4)', 'int(d12 / d4)']),
      formula(['import random', 'import math\nimport random'], ['10 + round(', 'math.floor(10 + ']),
    ],
    wrong: [
      ['formula', formula(['round(d12 / d4)', 'd12 / d4'])],
      ['formula', formula(['round(d12 / d4)', 'round(d12 / d4) - 1'])],
      ['formula', formula(['10 + round(d12 / d4)', '(10 + d12) // d4'])],
    ],
  },
  'characters-file': {
    starter: ['file', 'written over'],
    right: [
      file(['"w"', '"a"']),
      file(
        ['for number', 'text = ""\nfor number'],
        [opening, '    text = text + line + "\\n"\nfile = open("characters.txt", "w")\n'],
        ['    file.write(line + "\\n")\n    file.close()', 'file.write(text)\nfile.close()'],
      ),
    ],
    wrong: [
      ['file', file(['    file', 'file'])],
      ['file', file(['    file.close()', 'file.close()'])],
      ['runs', file([opening, ''], ['for number', `${opening.trimStart()}for number`])],
    ],
  },
  'characters-program': {
    starter: ['two characters', 'does not ask for a character'],
    right: [
      maker(`f = open("heroes.txt", "w")
${`${makeOne}f.write(name + ": strength " + str(strength) + ", skill " + str(skill) + "\\n")\n`.repeat(2)}f.close()
`),
      maker(`people = []
while len(people) < 2:
    person = {"name": input("Name: ")}
    for attribute in ("strength", "skill"):
        person[attribute] = int(random.randrange(1, 13) / random.randrange(1, 5)) + 10
    people.append(person)
with open("characters.txt", "a") as out:
    for person in people:
        print("{name}: strength {strength}, skill {skill}".format(**person), file=out)
`),
    ],
    wrong: [
      ['dice', makerAnswer(['skill = make_value()', 'skill = strength'])],
      ['formula', makerAnswer(['10 + d12 // d4', '10 + d4 // d12'])],
      ['file', makerAnswer(['file.write(second', 'file.write(first'])],
    ],
    steps: [
      ['dice', maker(askName)],
      ['formula', maker(`${askName}print(random.randint(1, 12), random.randint(1, 4))\n`)],
      ['two characters', maker(makeOne)],
      ['file', maker(makeOne + makeOne)],
    ],
  },
  'encounter-modifiers': {
    starter: ['strength', 'goes negative.'],
    right: [
      modifiers(
        ['strength1 - strength2', 'max(strength1, strength2) - min(strength1, strength2)'],
        ['skill1 - skill2', 'max(skill1, skill2) - min(skill1, skill2)'],
      ),
      modifiers(
        ['(strength1 - strength2) // 5', 'abs(int((strength1 - strength2) / 5))'],
        [
          '(skill1 - skill2) // 5',
          '(skill1 - skill2) // 5\nif skill2 > skill1:\n    skill_modifier = (skill2 - skill1) // 5',
        ],
      ),
    ],
    wrong: [
      ['skill', modifiers(['(strength1 - strength2)', 'abs(strength1 - strength2)'])],
      [
        'strength',
        modifiers(['strength1 - strength2', 'strength2 - strength1'], ['skill1 - skill2', 'skill2 - skill1']),
      ],
      ['strength', modifiers(['_modifier = (', '_modifier = abs(('], ['// 5', '// 5)'])],
    ],
  },
  'encounter-death': {
    starter: ['death', 'exactly 0.'],
    right: [
      death(['strength < 0', 'strength < 1']),
      death(['strength < 0', 'strength < 0 or strength == 0']),
    ],
    wrong: [
      [
        'tie',
        death(
          ['strength < 0', 'strength <= 0'],
          ['    show(1, strength1, skill1)\n    show(2, strength2, skill2)', '    print("A tie")'],
        ),
      ],
      ['death', death(['strength < 0', 'strength == 0'])],
      ['death', death(['strength < 0', 'strength <= 1'])],
      ['death', death(['skill < 0', 'skill <= 0'])],
    ],
  },
  'encounter-program': {
    starter: ['strength', 'does not ask for the strengths'],
    right: [
      fight(`${throwBoth}if a != b:
    sign = 1 if a > b else -1
    st1, st2 = st1 + sign * stm, st2 - sign * stm
    sk1, sk2 = max(0, sk1 + sign * skm), max(0, sk2 - sign * skm)
print("Character 1: strength", st1, "skill", sk1)
print("Character 2: strength", st2, "skill", sk2)
if st1 < 1:
    print("Character 1 dies")
elif st2 < 1:
    print("Character 2 dies")
`),
      fight(`both = []
for n in (1, 2):
    both.append({key: int(input(f"{key} of character {n}? ")) for key in ("strength", "skill")})
throws = [random.randint(1, 6) for each in both]
if throws[0] != throws[1]:
    winner, loser = both if throws[0] > throws[1] else both[::-1]
    for key in ("strength", "skill"):
        change = abs(winner[key] - loser[key]) // 5
        winner[key] += change
        loser[key] = max(loser[key] - change, 0)
for n, each in enumerate(both, 1):
    print(f"Character {n}: strength {each['strength']}, skill {each['skill']}")
    if each["strength"] == 0:
        print(f"Character {n} dies")
`),
    ],
    wrong: [
      ['tie', fightAnswer(['throw2 > throw1', 'throw2 >= throw1'])],
      ['skill floor', fightAnswer(['if skill2 < 0:\n    skill2 = 0\n', ''])],
      ['skill', fightAnswer(['abs(skill1 - skill2)', 'abs(strength1 - strength2)'])],
    ],
    steps: [
      ['strength', fight('st1 = int(input("Strength of character 1? "))\n')],
      ['dice', fight(askValues)],
      ['dice', fight(workOut)],
      ['strength', fight(throwBoth)],
    ],
  },
};
