print("Who is playing")

# Ask for the two names, and then show the message.
