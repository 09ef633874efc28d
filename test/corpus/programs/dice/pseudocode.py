#= unsure
INPUT sides
score <- RANDOM(1, sides)
OUTPUT score
