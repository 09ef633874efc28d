#= fail
import random
while True:
    wanted = input("Pick a die: d(4), d(6), d(8), d(10), d(12), d(20) > ")
    if wanted in ("4", "6", "8", "10", "12", "20"):
        print("The D" + wanted + " gives", random.randint(1, int(wanted)))
#: only-three pass: "8", "10", "12", "20" => "12"
#: a-hundred: d(8), d(10), d(12), d(20) => d(12), d(100) && "8", "10", "12", "20" => "12", "100"
#: seven-in-words: d(4), d(6), d(8), d(10), d(12), d(20) => four, six, seven or twelve sides && "8", "10", "12", "20" => "7", "12"
