// Each exercise has a model answer, and programs under the verdict that they must get. All are model-labelled.
// A program is the whole of its code, or a list of [old, new] changes to the answer.

const dice = 'import random\n';

export const samples = {
  'two dice': {
    answer: `${dice}a = random.randint(1, 6)\nb = random.randint(1, 6)\nprint("Die 1:", a)\nprint("Die 2:", b)\nprint("Total:", a + b)`,
    pass: {
      'other labels': [
        ['Die 1:', 'First'],
        ['Die 2:', 'Second'],
      ],
      'a bare countdown before bare results': `${dice}for n in [3, 2, 1]:\n  print(n)\na = random.randint(1, 6)\nprint(a)\nb = random.randint(1, 6)\nprint(b)\nprint(a + b)`,
      'a die that is never used': [['a = ', 'a = random.randint(1, 6)\na = ']],
      'a greeting from a list of six': [
        ['a = ', 'print(random.choice(["a!", "b!", "c!", "d!", "e!", "f!"]))\na = '],
      ],
      'numbers in words': [['1:", a', 'one:", "zero one two three four five six".split()[a]']],
      'a scaled fraction': [['random.randint(1, 6)', 'int(random.random() * 6) + 1']],
      'a choice among digits': [['random.randint(1, 6)', 'int(random.choice("654321"))']],
      colours: [['"Total:", a + b', 'f"\\033[1;32m{a + b}\\033[0m"']],
      pauses: [['a = ', 'go = input("Press Enter to throw")\ninput()\na = ']],
    },
    fail: {
      'new dice for the total': [['a + b', 'random.randint(1, 6) + random.randint(1, 6)']],
      'one die twice': [['b = random.randint(1, 6)', 'b = a']],
      'no six': [['randint', 'randrange']],
      'a zero': [['(1, 6)', '(0, 6)']],
      'no chance': [['random.randint(1, 6)', '3']],
      'a fixed seed': [['a = ', 'random.seed(1)\na = ']],
      'a loop that never ends': [['print("Total', 'while True:\n  print("Total']],
    },
    unsure: {
      'the second die thrown first': [
        ['a = random', 'c = random'],
        ['b = ', 'a = '],
        ['c = ', 'b = '],
      ],
      'the total first': [
        ['print("Die 1', 'print(a + b)\nprint("Die 1'],
        ['\nprint("Total:", a + b)', ''],
      ],
      'a name is asked for': [['a = ', 'name = input("Name? ")\nprint("Hi", name)\na = ']],
      'a remainder of a large number': [['random.randint(1, 6)', 'random.randint(0, 599) % 6 + 1']],
    },
  },
  'a die on a double': {
    answer: `${dice}for turn in range(3):\n  a = random.randint(1, 6)\n  b = random.randint(1, 6)\n  score = a + b\n  if a == b:\n    score += random.randint(1, 6)\n  print(a, b, "scores", score)`,
    pass: { 'rounds are numbered': [['  a = ', '  print("Round", turn + 1, "of 3")\n  a = ']] },
    fail: { 'no extra die': [['a == b', 'a == 7']], 'a turn too many': [['range(3)', 'range(4)']] },
    unsure: {
      'three dice each time': [
        ['  score = a + b', '  c = random.randint(1, 6)\n  score = a + b'],
        ['+= random.randint(1, 6)', '+= c'],
      ],
    },
  },
  'a d20': {
    answer: `${dice}bonus = int(input())\ndie = random.randint(1, 20)\nprint(die)\nprint("hit" if die + bonus >= 15 else "miss")`,
    words: ['hit', 'miss'],
    type: [['3'], ['-2']],
    pass: { 'a banner with both words': [['bonus =', 'print("Hit or miss? You need 15")\nbonus =']] },
    fail: {
      'the boundary': [['>=', '>']],
      'both words': [
        [
          'print("hit" if die + bonus >= 15 else "miss")',
          'if die + bonus >= 15:\n  print("A hit")\nprint("You miss")',
        ],
      ],
    },
    unsure: {
      'it offers another go': [
        ['"miss")', '"miss")\nagain = input("Again? (y/n) ")\nif again == "y":\n  print("No")'],
      ],
    },
  },
  'a coin': {
    answer: `${dice}call = input("Call: ")\ncoin = random.choice(["heads", "tails"])\nprint(coin)\nprint("win" if call == coin else "lose")`,
    words: ['heads', 'tails', 'win', 'lose'],
    type: [['heads'], ['tails']],
    pass: {
      'the list in another order': [['"heads", "tails"', '"tails", "heads"']],
      'a number for the coin': [
        ['random.choice(["heads", "tails"])', '"heads" if random.randint(0, 1) else "tails"'],
      ],
      'a prompt that ends with Enter': [['Call: ', 'Type heads or tails and press Enter']],
    },
    fail: { 'swapped results': [['==', '!=']] },
    unsure: {
      'a fraction': [['random.choice(["heads", "tails"])', '"heads" if random.random() < 0.5 else "tails"']],
    },
  },
  'a row': {
    answer: 'n = int(input())\nprint([each * each for each in range(1, n + 1)])',
    type: [['3'], ['5'], ['1']],
    pass: { spaces: 'for each in range(int(input())):\n  print((each + 1) ** 2, end=" ")' },
    fail: {
      'one too many': [['n + 1', 'n + 2']],
      'one too many, with spaces': 'for each in range(int(input()) + 1):\n  print((each + 1) ** 2, end=" ")',
    },
  },
  initials: {
    answer:
      'first = input("First: ")\nlast = input("Last: ")\nprint("Code:", last[:3].upper() + first[0], len(last))',
    type: [
      ['Priya', 'Sharma'],
      ['Tom', 'Okafor-Jones'],
    ],
    pass: { 'a greeting': [['print("Code:"', 'print("Hi", first)\nprint("Yours is"']] },
    fail: { 'two letters': [[':3', ':2']], 'the wrong initial': [['first[0]', 'first[1]']] },
    unsure: { 'no capitals': [['.upper()', '']] },
  },
  'a mean': {
    answer:
      'scores = []\nscore = int(input("Score: "))\nwhile score != -1:\n  scores.append(score)\n  score = int(input("Score: "))\nprint("Total", sum(scores))\nprint("Mean", sum(scores) / len(scores))',
    type: [
      ['1200', '950', '8', '-1'],
      ['0', '5', '-1'],
    ],
    pass: { 'commas in thousands': [['"Total", sum(scores)', 'f"Total {sum(scores):,}"']] },
    fail: {
      'it stops at 0': [['!= -1', '> 0']],
      'a whole mean': [[' / ', ' // ']],
      'it asks only once': [['while', 'if']],
    },
    unsure: {
      'a rounded mean': [['sum(scores) / len(scores)', 'round(sum(scores) / len(scores), 2)']],
      'it asks for a name first': [['scores = []', 'name = input("Name: ")\nprint(name)\nscores = []']],
    },
  },
  'a word for a number': {
    answer:
      'while True:\n  try:\n    overs = int(input("Overs: "))\n    break\n  except ValueError:\n    print("Type a number such as 20")\nprint(overs * 6)',
    type: [['4'], ['ten', '', '7']],
    uses: ['while'],
    pass: {
      isdigit:
        'text = ""\nwhile not text.isdigit():\n  text = input("Overs? ")\nprint("Balls:", int(text) * 6)',
    },
    fail: {
      'a crash': 'print(int(input("Overs: ")) * 6)',
      'no while': 'for turn in range(9):\n  text = input()\n  if text.isdigit(): break\nprint(int(text) * 6)',
    },
  },
  'a file': {
    answer:
      'name = input("Name: ")\nwith open("log.txt", "w") as file:\n  file.write(name + "," + str(len(name)) + "\\n")',
    type: [['Asha'], ['Callum']],
    pass: {
      'a heading': [['file.write(name', 'file.write("Name,Letters\\n" + name']],
      capitals: [['log.txt', 'Log.txt']],
    },
    fail: {
      'it adds to the file': [['"w"', '"a"']],
      'it only prints': 'name = input()\nprint(name, len(name))',
    },
  },
  'a winner': {
    answer: `${dice}one = input("Batter? ")\ntwo = input("Bowler? ")\nwinner = one if random.randint(1, 6) > 3 else two\nprint(winner, "wins")`,
    words: ['wins'],
    type: [['Asha', 'Ben']],
    pass: {
      'it is said twice': [['"wins")', '"wins")\nprint("Yes,", winner, "wins")']],
      'each question names both': [
        ['Batter? ', 'Who is the batter, facing the bowler? '],
        ['Bowler? ', 'And the bowler, facing the batter? '],
      ],
    },
    fail: { 'a name with no quotes, spelt like a reply': [['print(winner', 'print(Asha']] },
    unsure: {
      'both win': [['"wins")', '"wins")\nif winner == one:\n  print(two, "wins")']],
      'the questions have changed places': [
        ['one = input("Batter', 'one = input("Bowler'],
        ['two = input("Bowler', 'two = input("Batter'],
      ],
    },
  },
  'a first lesson': {
    answer: 'def show(runs):\n  print("Runs:", runs)\nruns = 47\nruns = runs + 4\nshow(runs)',
    uses: ['changing a variable', 'def'],
    pass: {
      'the short way': [['runs = runs +', 'runs +=']],
      'by way of another variable': [['runs = runs + 4', 'more = runs + 4\nruns = more']],
    },
    fail: {
      'the variable never changes': [['runs = runs + 4\nshow(runs)', 'show(47 + 4)']],
      'the function is never called': [['\nshow(runs)', '\nprint(runs)']],
      'the function calls only itself': [
        ['\nshow(runs)', '\nprint(runs)'],
        ['"Runs:", runs)', '"Runs:", runs)\n  show(0)'],
      ],
      'an open quote in its only line': 'print("Runs: 51)',
    },
  },
  'a running total': {
    answer: `${dice}total = 0\nfor ball in range(6):\n  die = random.randint(1, 6)\n  print("Ball", die)\n  total += die\nprint("Total:", total)`,
    fail: { 'shown in the loop': [['print("Total', '  print("Total']] },
    pass: {
      'thousands of other lines': [
        ['total = 0', 'total = 0\nfor n in range(1500):\n  print(chr(0x4e00 + n), n % 6 + 1)'],
      ],
    },
    unsure: {
      'thousands of other lines, and no six': [
        ['total = 0', 'total = 0\nprint(*range(1500))'],
        ['1, 6', '1, 5'],
      ],
    },
  },
  'a double': {
    answer: `${dice}a = random.randint(1, 6)\nb = random.randint(1, 6)\nprint(a, "and", b)\nif a == b:\n  print("Double!")\nprint("Move", a + b)`,
    words: ['double'],
    fail: { 'at least': [['==', '>=']], 'at most': [['==', '<=']], always: [['a == b', 'True']] },
    unsure: { 'a longer word': [['Double!', 'You rolled doubles']] },
  },
  'a file of two lines': {
    answer:
      'name = input("Name: ")\nwith open("log.txt", "w") as file:\n  file.write(name + "\\n")\n  file.write(str(len(name)))',
    type: [['Asha'], ['Callum']],
    pass: { labels: [['write(name', 'write("Name: " + name']] },
    unsure: { 'one line': [['"\\n"', '""']] },
  },
  'a floor that few throws reach': {
    answer: `${dice}score = int(input())\ntotal = random.randint(1, 6) + random.randint(1, 6)\nscore += total + (10 if total % 2 == 0 else -5)\nprint(max(score, 0))`,
    type: [['20'], ['7'], ['0'], ['1']],
    fail: { 'no floor': [['max(score, 0)', 'score']] },
  },
  'a pick from a list': {
    answer: `${dice}mine = input().lower()\nits = random.choice(["fire", "ice", "rain"])\nbeats = {"fire": "ice", "ice": "rain", "rain": "fire"}\nprint("Against", its)\nprint("win" if beats[mine] == its else "lose")`,
    words: ['win', 'lose'],
    type: [['fire'], ['ice'], ['rain'], ['Rain']],
    fail: { 'one pairing is wrong': [['"fire": "ice"', '"fire": "ise"']] },
    unsure: { 'it shows a second pick': [['"Against", its', '"Against", random.choice(list(beats))']] },
  },
  'a throw that is shown and then tested': {
    answer: `${dice}die = random.randint(1, 20)\nprint("Die", die)\nprint("Total", die + 3)`,
    fail: { 'the total has a throw of its own': [['die + 3', 'random.randint(1, 20) + 3']] },
  },
  'a throw that is saved': {
    answer: `${dice}die = random.randint(1, 6)\nopen("die.txt", "w").write(str(die))`,
    unsure: {
      'it shows one throw and saves another': [['open(', 'print(die)\ndie = random.randint(1, 6)\nopen(']],
    },
  },
  'a game that replays its ties': {
    answer: `${dice}won = lost = 0\nwhile won < 2 and lost < 2:\n  a = random.randint(1, 6)\n  b = random.randint(1, 6)\n  print("You", a, "Me", b)\n  won += a > b\n  lost += a < b\nprint("win" if won == 2 else "lose")`,
    words: ['win', 'lose'],
    fail: { 'a tie is lost': [['a < b', 'a <= b']] },
    unsure: {
      'the other die is thrown first': [
        ['  a = random.randint(1, 6)\n  b = ', '  b = random.randint(1, 6)\n  a = '],
      ],
    },
  },
  'a monster and its health': {
    answer: `${dice}pack = [["imp", 8], ["troll", 12], ["dragon", 16]]\nname, health = random.choice(pack)\nprint(name, health - random.randint(1, 6))`,
    words: ['imp', 'troll', 'dragon'],
    fail: { 'a d8': [['1, 6', '1, 8']] },
    unsure: {
      'a shuffle': [['name, health = random.choice(pack)', 'random.shuffle(pack)\nname, health = pack[0]']],
    },
  },
  'throws until a double': {
    answer: `${dice}goes = 1\nwhile random.randint(1, 6) != random.randint(1, 6):\n  goes += 1\nprint("Goes:", goes)`,
    fail: { 'it gives up at ten': [['while ', 'while goes < 10 and ']] },
  },
  'a guess at a large number': {
    answer: `${dice}secret = random.randint(1, 1000)\nguess = int(input())\nwhile guess != secret:\n  print("higher" if guess < secret else "lower")\n  guess = int(input())\nprint("right")`,
    words: ['higher', 'lower', 'right'],
    type: [['500', '250', '300']],
    fail: { 'the clues are swapped': [['guess < secret', 'guess > secret']] },
  },
  'a boundary for each of many tests': {
    answer: `${dice}bonus = int(input())\nprint("hit" if random.randint(1, 100) + bonus >= 60 else "miss")`,
    words: ['hit', 'miss'],
    type: [['3'], ['-2'], ['11'], ['0']],
    fail: { 'one too high': [['>=', '>']] },
  },
  'minutes and seconds': {
    answer: 'seconds = int(input())\nprint(f"{seconds // 60}:{seconds % 60:02}")',
    type: [['185'], ['75']],
    pass: { 'the minutes have a zero too': [['// 60', '// 60:02']] },
    unsure: { 'no zero': [['60:02', '60']] },
  },
  'a discount': {
    answer: 'cost = int(input())\nprint(f"Off: £{cost / 10:.2f}")\nprint("Gap", abs(cost - 20))',
    type: [['35'], ['8']],
    pass: { 'no pound sign': [['£', '']] },
    fail: { 'a gap below zero': [['abs', '']] },
    unsure: { 'a dash for what is taken off': [['£', '-£']], 'one decimal': [[':.2f', '']] },
  },
  'a quiz': {
    answer: `${dice}for turn in range(3):\n  a, b = random.randint(1, 5), random.randint(1, 5)\n  print(a, "+", b, "=", a + b)`,
    unsure: {
      'all the first numbers are thrown first': `${dice}firsts, seconds = [[random.randint(1, 5) for turn in range(3)] for side in "ab"]\nfor a, b in zip(firsts, seconds):\n  print(a, "+", b, "=", a + b)`,
    },
  },
};
