import random
class Character:
    name = ""
    strength = 10
    skill = 10
def setup(c):
    c.name = input("Give this character a name: ")
    c.strength = c.strength + random.randint(1,12) // random.randint(1,4)
    c.skill = c.skill + random.randint(1,12) // random.randint(1,4)
def store(c, f):
    f.write("{} | strength {} | skill {}\n".format(c.name, c.strength, c.skill))
again = "y"
while again == "y":
    good = Character()
    evil = Character()
    setup(good)
    setup(evil)
    book = open("book.txt", "a")
    store(good, book)
    store(evil, book)
    book.close()
    again = input("Saved. Make two more? y/n ")
#: same-object: evil = Character() => evil = good
#: attribute-typo: c.skill = c.skill => c.skil = c.skill
#: stores-first-twice: store(evil, book) => store(good, book)
#: binary-mode: "a") => "ab")
