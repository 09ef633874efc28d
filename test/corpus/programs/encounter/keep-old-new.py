import random
import time
n1 = input("Please enter the first name: ")
n2 = input("Please enter the second name: ")
str1 = int(input("Please enter " + n1 + "'s strength: "))
ski1 = int(input("Please enter " + n1 + "'s skill: "))
str2 = int(input("Please enter " + n2 + "'s strength: "))
ski2 = int(input("Please enter " + n2 + "'s skill: "))
strengthmod = int((max(str1, str2) - min(str1, str2)) / 5)
skillmod = int((max(ski1, ski2) - min(ski1, ski2)) / 5)
newstr1, newski1, newstr2, newski2 = str1, ski1, str2, ski2
for t in ["Ready", "Steady", "GO"]:
    print(t)
    time.sleep(1)
go1 = random.randint(1,6)
go2 = random.randint(1,6)
print(n1, "got", go1, "and", n2, "got", go2)
if go1 > go2:
    newstr1 = str1 + strengthmod
    newski1 = ski1 + skillmod
    newstr2 = str2 - strengthmod
    newski2 = ski2 - skillmod
if go2 > go1:
    newstr2 = str2 + strengthmod
    newski2 = ski2 + skillmod
    newstr1 = str1 - strengthmod
    newski1 = ski1 - skillmod
if newski1 < 0:
    newski1 = 0
if newski2 < 0:
    newski2 = 0
print(n1, "your strength is", newstr1, "and your skill is", newski1)
print(n2, "your strength is", newstr2, "and your skill is", newski2)
if newstr1 <= 0:
    print("Sorry", n1, "you are dead")
if newstr2 <= 0:
    print("Sorry", n2, "you are dead")
#: checks-old-strength: if newstr1 <= 0 => if str1 <= 0
#: checks-old-skill: if newski2 < 0 => if ski2 < 0
#: shows-old: skill is", newski1 => skill is", ski1
#: pasted-base: newstr2 = str2 + => newstr2 = str1 +
