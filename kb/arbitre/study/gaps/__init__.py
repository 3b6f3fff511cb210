"""Ways to choose the words of a rule that a card leaves blank."""
