# Ask for the two names, and then show the message.
