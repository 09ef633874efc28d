#= unsure
import random
f = open("characters.txt", "r+")
