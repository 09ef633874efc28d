import random #imports random
Answer = input("Do you want to throw a dice? ") #asks the user
while Answer in ("Yes","yes","YES","y","Y"): #loops
    D4 = random.randint(1,4) #4 sided
    D6 = random.randint(1,6) #6 sided
    D12 = random.randint(1,12) #12 sided
    Sides = int(input("Please select a 4, 6 or 12 sided dice: "))
    if Sides == 4:
        print ("4 sided dice thrown")
        print ("score " + str(D4))
    if Sides == 6:
        print ("6 sided dice thrown")
        print ("score " + str(D6))
    if Sides == 12:
        print ("12 sided dice thrown")
        print ("score " + str(D12))
    if Sides != 4 and Sides != 6 and Sides != 12:
        print ("That dice isnt avalible")
    Answer = input("Do you want to throw another dice? ")
print ("Ok thank you for using my program")
#: rolled-before-the-loop: while Answer in ("Yes","yes","YES","y","Y"): #loops\n    D4 = random.randint(1,4) #4 sided\n    D6 = random.randint(1,6) #6 sided\n    D12 = random.randint(1,12) #12 sided => D4 = random.randint(1,4) #4 sided\nD6 = random.randint(1,6) #6 sided\nD12 = random.randint(1,12) #12 sided\nwhile Answer in ("Yes","yes","YES","y","Y"): #loops
#: copied-message-wrong-die: print ("12 sided dice thrown") => print ("6 sided dice thrown")
