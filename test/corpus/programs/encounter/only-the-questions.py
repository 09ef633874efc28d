#= fail
one = input("What is fighter 1 called? ")
st1 = int(input("Strength of fighter 1? "))
sk1 = int(input("Skill of fighter 1? "))
two = input("What is fighter 2 called? ")
st2 = int(input("Strength of fighter 2? "))
sk2 = int(input("Skill of fighter 2? "))
#: with-modifiers: one = => import random\none = && 2? "))\nsk2 => 2? "))\nprint(abs(st1 - st2) // 5)\nsk2
#: half-of-them: \nsk2 = int(input("Skill of fighter 2? ")) => 
#: real-dice unsure: sk2 = int(input("Skill of fighter 2? ")) => sk2 = int(input("Skill of fighter 2? "))\nx = int(input("What did you get? "))
