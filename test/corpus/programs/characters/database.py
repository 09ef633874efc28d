import random, sqlite3
db = sqlite3.connect("game.db")
db.execute("create table if not exists hero (name, strength, skill)")
for i in range(2):
    db.execute("insert into hero values (?, ?, ?)", [input("Name: ")] + [10 + random.randint(1, 12) // random.randint(1, 4) for j in range(2)])
db.commit()
