import random, math, datetime
BASE = 10
sheet = """+------------------------+
 NAME     : {0}
 STRENGTH : {1}
 SKILL    : {2}
+------------------------+
"""
def work_out():
    top = random.randint(1, 12)
    bottom = random.randint(1, 4)
    return BASE + math.floor(top / bottom)
first = input("First fighter: ")
second = input("Second fighter: ")
card1 = sheet.format(first, work_out(), work_out())
card2 = sheet.format(second, work_out(), work_out())
print(card1 + card2)
f = open("cards.txt", "w")
f.writelines([card1, card2])
f.close()
#: ceiling: math.floor => math.ceil
#: placeholder: {2} => {1}
#: same-card: [card1, card2] => [card1, card1]
#: no-call: second, work_out(), => second, work_out,
